//! The outcome of a check, in words and drawings that only need laying out.

use keyfit::Solver;
use keyfit_check::{Finding, Reply};

use crate::explain::Explanation;
use crate::pipeline::{Checked, Handover};
use crate::steps::{self, StepReport};
use crate::words::check::{self as words, Heading};
use crate::words::{causes, explain};
use crate::{Lang, literals};

pub struct Report {
    pub is_pass: bool,
    /// One word.
    pub verdict: String,
    pub summary: String,
    pub steps: Vec<StepReport>,
    /// That the steps are not all.
    pub after_steps: Option<String>,
    pub findings: Vec<FindingReport>,
    /// Paragraphs that follow the findings.
    pub notes: Vec<String>,
    /// What may fail at the judge although it didn't here.
    pub warnings: Vec<String>,
}

pub struct FindingReport {
    pub title: String,
    /// What was expected, what came, and why: each a heading and its text.
    pub facts: Vec<(String, String)>,
    /// The pair, and what to say above its drawing.
    pub drawing: Explanation,
    pub caption: String,
    /// The steps have drawn the same fault from what the code really did, or it is one of speed.
    pub needs_no_drawing: bool,
    pub to_copy: Vec<Snippet>,
}

/// Text for pasting elsewhere, which must not be wrapped.
pub struct Snippet {
    pub heading: String,
    pub body: SnippetBody,
}

pub enum SnippetBody {
    /// The name of each field of a form, and its value.
    Fields(Vec<(&'static str, String)>),
    Code(String),
    /// Exact to the byte.
    Input(String),
}

impl Report {
    pub fn new(lang: Lang, checked: &Checked) -> Self {
        let Checked { ref outcome, ref steps, limit, .. } = *checked;
        let is_pass = checked.is_pass();
        let mut notes = Vec::new();
        if is_pass {
            let [by_side, by_kind] = words::coverage(lang, outcome);
            notes.extend((!outcome.by_side.is_empty()).then_some(by_side));
            notes.extend((!outcome.by_generator.is_empty()).then_some(by_kind));
            notes.extend(outcome.slowest.map(|time| words::slowest(lang, time, limit)));
            notes.extend(outcome.disputed.map(|answer| words::disputed_answer(lang, answer)));
            notes.push(words::no_proof(lang));
        }
        let is_near_the_limit =
            !outcome.has_timeout() && outcome.slowest.is_some_and(|time| 2 * time > limit);
        let warnings = [
            (outcome.unrepeated > 0).then(|| words::unrepeated(lang, outcome.unrepeated)),
            outcome.heavy_printing.map(|printed| words::heavy_printing(lang, printed)),
            outcome.needs_a_deep_stack.then(|| words::deep_stack(lang)),
            is_near_the_limit.then(|| words::near_the_limit(lang)),
        ];
        let (verdict, summary) = words::verdict(lang, outcome);
        let step_reports = steps::all(lang, steps, &checked.layout);
        let mut blamed =
            step_reports.iter().filter(|step| step.verdict == keyfit_steps::Verdict::Wrong);
        let is_drawn_above = steps.explain_all() && blamed.all(|step| step.evidence.is_some());
        let findings = checked.findings();
        let findings = findings.iter().map(|finding| FindingReport {
            needs_no_drawing: is_drawn_above || finding.reply.is_timeout(),
            ..FindingReport::new(lang, finding, checked)
        });
        Self {
            is_pass,
            verdict,
            summary,
            steps: step_reports,
            after_steps: steps.has_other_fault.then(|| crate::words::steps::something_else(lang)),
            findings: findings.collect(),
            notes,
            warnings: warnings.into_iter().flatten().collect(),
        }
    }
}

impl FindingReport {
    fn new(lang: Lang, finding: &Finding, checked: &Checked) -> Self {
        let heading = |heading| words::heading(lang, heading);
        let case = &finding.case;
        let drawing = drawing_of(finding);
        let caption = match finding.reply {
            Reply::Answer(true) if drawing.is_chosen => {
                explain::sentences_for_wrong_true(lang, &drawing)
            }
            _ => explain::sentences(lang, &drawing),
        };
        let (mut facts, mut reply) = (Vec::new(), finding.reply.clone());
        if let Reply::Timeout { line } = &mut reply {
            let place =
                line.take().map(|line| words::where_the_time_goes(lang, line, &checked.layout));
            facts.extend(place.map(|text| (heading(Heading::Where), text)));
            facts.extend(
                words::growth(lang, &checked.outcome.growth)
                    .map(|text| (heading(Heading::Growth), text)),
            );
        }
        facts.push((heading(Heading::Expected), case.opens().to_string()));
        facts.push((
            heading(Heading::Got),
            words::reply(lang, &reply, checked.limit, &checked.layout),
        ));
        facts.extend(
            finding.cause.map(|cause| (heading(Heading::Cause), causes::behaviour(lang, cause))),
        );
        let form = vec![
            ("key", literals::list(&case.key())),
            ("lock", literals::list(&case.lock())),
            ("Return", case.opens().to_string()),
        ];
        let (own_heading, own_body) = match &checked.handover {
            Handover::Call(language, callee) => {
                (Heading::AsACall, SnippetBody::Code(literals::call(*language, callee, case)))
            }
            Handover::Input(input) => (Heading::AsInput, SnippetBody::Input(input.write(case))),
        };
        Self {
            title: words::finding_title(lang, finding),
            facts,
            caption: caption.join(" "),
            drawing,
            needs_no_drawing: false,
            to_copy: vec![
                Snippet { heading: heading(Heading::ForTheJudge), body: SnippetBody::Fields(form) },
                Snippet { heading: heading(own_heading), body: own_body },
            ],
        }
    }
}

pub(crate) fn drawing_of(finding: &Finding) -> Explanation {
    Explanation::new(finding.case.key(), finding.case.lock(), Solver::new(), finding.suspect)
        .expect("contest sizes are within every limit")
}
