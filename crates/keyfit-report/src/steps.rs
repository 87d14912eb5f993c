//! The verdict on each step of the learner's code, with what shows it.

use keyfit::internal::Pose;
use keyfit::{Grid, Rotation, Solver};
use keyfit_check::Case;
use keyfit_source::Layout;
use keyfit_steps::{Evidence, Fault, Judged, Sides, Steps, Verdict};

use crate::Lang;
use crate::explain::Explanation;
use crate::words::explain::{self, Panel};
use crate::words::{methods, places, say, steps as words};

pub struct StepReport {
    pub name: String,
    pub verdict: Verdict,
    /// Its lines, as the learner sees them.
    pub place: String,
    /// The verdict as a word, and what it rests on.
    pub word: String,
    pub sentence: String,
    pub evidence: Option<EvidenceReport>,
}

/// What the code did, on the smallest input that shows the fault.
pub struct EvidenceReport {
    pub case: Case,
    pub caption: String,
    /// Keys with their titles, where the fault is in the key alone.
    pub keys: Vec<(String, Grid)>,
    pub drawing: Option<Explanation>,
    pub offsets: Option<OffsetMap>,
    /// For a wrong method: the right idea, step by step, and where to learn it.
    pub lesson: Vec<String>,
    pub replay: Option<keyfit_steps::Replay>,
}

/// The offsets that it tried, among those needed.
pub struct OffsetMap {
    pub question: String,
    /// The number of the first row, and of the first column.
    pub first_index: i32,
    pub is_tried: Vec<Vec<bool>>,
    /// For the offsets that it never tried, and for the others.
    pub legend: [String; 2],
}

pub(crate) fn all(lang: Lang, steps: &Steps, layout: &Layout) -> Vec<StepReport> {
    steps.judged.iter().map(|judged| StepReport::new(lang, judged, layout)).collect()
}

impl StepReport {
    fn new(lang: Lang, judged: &Judged, layout: &Layout) -> Self {
        let Judged { step, verdict, ref lines, ref evidence } = *judged;
        let is_method = matches!(evidence, Some(Evidence { fault: Fault::Method(_), .. }));
        Self {
            name: if is_method {
                say!(lang, "Method", "접근 방법")
            } else {
                words::name(lang, step)
            },
            verdict,
            place: places::lines(lang, lines, layout),
            word: words::verdict(lang, verdict),
            sentence: match evidence {
                Some(evidence) => words::fault(lang, evidence, layout),
                None => words::without_evidence(lang, step, verdict),
            },
            evidence: evidence.as_ref().and_then(|evidence| EvidenceReport::new(lang, evidence)),
        }
    }
}

impl EvidenceReport {
    /// `None` if the sentence says all.
    fn new(lang: Lang, evidence: &Evidence) -> Option<Self> {
        let Evidence { fault, case, placement, replay, .. } = evidence;
        let caption = words::caption(lang, evidence)?;
        let keys = keys(lang, fault, &case.key());
        let drawing = keys
            .is_empty()
            .then(|| Explanation::new(case.key(), case.lock(), Solver::new(), *placement).ok())
            .flatten();
        let offsets = match fault {
            Fault::MissesOffsets(Some(tried)) | Fault::ShiftedOffsets(tried) => {
                Some(offsets(lang, Sides::of(case), tried))
            }
            _ => None,
        };
        let lesson = match fault {
            Fault::Method(_) => methods::lesson(lang, case),
            _ => Vec::new(),
        };
        Some(Self { case: *case, caption, keys, drawing, offsets, lesson, replay: replay.clone() })
    }
}

/// Its turned keys beside the right ones.
fn keys(lang: Lang, fault: &Fault, key: &Grid) -> Vec<(String, Grid)> {
    let title = |pose: Pose| explain::title(lang, Panel::Turned(pose.at(0, 0)));
    let right = Pose::turn(Rotation::R90);
    match fault {
        Fault::Garbles(Some(turned)) => vec![
            (explain::title(lang, Panel::Key), key.clone()),
            (say!(lang, "Yours", "내 코드의 결과"), Grid::clone(turned)),
            (title(right), right.apply(key)),
        ],
        Fault::Poses(tried) => {
            let lacking = Pose::all(false).iter().filter(|pose| !tried.contains(pose));
            let lacking = lacking.map(|&pose| {
                let degrees = pose.rotation.degrees();
                (say!(lang, "Missing: {degrees}°", "빠진 회전: {degrees}°"), pose.apply(key))
            });
            tried.iter().map(|&pose| (title(pose), pose.apply(key))).chain(lacking).collect()
        }
        _ => Vec::new(),
    }
}

fn offsets(lang: Lang, sides: Sides, tried: &[(i32, i32)]) -> OffsetMap {
    let row = |row| sides.offsets().map(|col| tried.contains(&(row, col))).collect();
    OffsetMap {
        question: say!(
            lang,
            "The row and the column of the key's top-left cell:",
            "열쇠의 왼쪽 위 칸이 놓이는 행과 열:",
        ),
        first_index: sides.offsets().start,
        is_tried: sides.offsets().map(row).collect(),
        legend: [say!(lang, "never tried", "시도하지 않음"), say!(lang, "tried", "시도함")],
    }
}
