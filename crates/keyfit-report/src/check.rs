//! The outcome of a check, in words and drawings that only need laying out.

use keyfit::Solver;
use keyfit_check::{Case, Finding, Reply};

use crate::explain::Explanation;
use crate::pipeline::{Checked, Handover};
use crate::steps::{self, StepReport};
use crate::words::{causes, check as words, explain, places, say};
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
        let (Checked { outcome, .. }, limit, steps) = (checked, checked.limit, &checked.steps());
        let is_pass = checked.is_pass();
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
        let something_else = say!(
            lang,
            "These steps don't account for every failure below, so something else is wrong too.",
            "아래 반례 중에는 위 단계만으로 설명되지 않는 것도 있습니다. 틀린 곳이 더 있다는 뜻입니다.",
        );
        Self {
            is_pass,
            verdict,
            summary,
            steps: step_reports,
            after_steps: steps.has_other_fault.then_some(something_else),
            findings: findings.collect(),
            notes: if is_pass { words::about_a_pass(lang, outcome, limit) } else { Vec::new() },
            warnings: words::warnings(lang, outcome, limit),
        }
    }
}

impl FindingReport {
    fn new(lang: Lang, finding: &Finding, checked: &Checked) -> Self {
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
            if let Some(line) = line.take() {
                let at = places::lines(lang, &[line], &checked.layout);
                let place = say!(
                    lang,
                    "{at}. It was there when keyfit looked, so the loops around that line likely take the time.",
                    "{at}. 실행 중에 들여다보니 이 줄에 있었습니다. 이 줄을 감싼 반복문이 시간을 쓰고 있을 가능성이 큽니다.",
                );
                facts.push((say!(lang, "Where", "느린 곳"), place));
            }
            let growth = words::growth(lang, &checked.outcome.growth);
            facts.extend(growth.map(|text| (say!(lang, "Growth", "크기별 시간"), text)));
        }
        let got = words::reply(lang, &reply, checked.limit, &checked.layout);
        let cause = finding.cause.map(|cause| causes::behaviour(lang, cause));
        facts.push((say!(lang, "Expected", "기댓값"), case.opens().to_string()));
        facts.push((say!(lang, "Got", "실행 결과"), got));
        facts.extend(cause.map(|cause| (say!(lang, "Cause", "원인"), cause)));
        let (key, lock) = (case.key().height(), case.lock().height());
        let kind = words::kind_of_failure(lang, &finding.reply);
        Self {
            title: say!(
                lang,
                "{kind} on a {key}×{key} key and a {lock}×{lock} lock",
                "{kind}: {key}×{key} 열쇠, {lock}×{lock} 자물쇠",
            ),
            facts,
            caption: caption.join(" "),
            drawing,
            needs_no_drawing: false,
            to_copy: snippets(lang, case, &checked.handover),
        }
    }
}

/// The case for the judge's form, and as the solution itself takes it.
fn snippets(lang: Lang, case: &Case, handover: &Handover) -> Vec<Snippet> {
    let form = vec![
        ("key", literals::list(&case.key())),
        ("lock", literals::list(&case.lock())),
        ("Return", case.opens().to_string()),
    ];
    let heading =
        say!(lang, "For the judge's test form", "프로그래머스 [테스트 케이스 추가하기]에 넣을 값");
    let own = match handover {
        Handover::Call(language, callee) => Snippet {
            heading: say!(lang, "To run it yourself", "직접 실행해 볼 코드"),
            body: SnippetBody::Code(literals::call(*language, callee, case)),
        },
        Handover::Input(input) => Snippet {
            heading: say!(lang, "As the program's input", "프로그램에 넣을 입력"),
            body: SnippetBody::Input(input.write(case)),
        },
    };
    vec![Snippet { heading, body: SnippetBody::Fields(form) }, own]
}

pub(crate) fn drawing_of(finding: &Finding) -> Explanation {
    Explanation::new(finding.case.key(), finding.case.lock(), Solver::new(), finding.suspect)
        .expect("contest sizes are within every limit")
}
