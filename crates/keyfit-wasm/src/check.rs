//! The stages of a check, in the command's order. Each is posted as it ends.

use std::time::Duration;

use keyfit_check::observe::{Observations, observe};
use keyfit_check::{Budget, LoadError, Outcome, Progress, Reply, Settings, self_test};
use keyfit_fix::{Patch, Repair, find_fix};
use keyfit_report::advice::Advice;
use keyfit_report::check::{Handover, Report, Subject};
use keyfit_report::json::JsonReport;
use keyfit_report::page::{self, in_both};
use keyfit_report::{markdown, words};
use keyfit_source::{SourceCode, SourceNote};
use keyfit_steps::{Steps, Verdict, judge_steps, point_at_steps};
use serde_json::{Value, json};

use crate::program::{Builder, Runtime, Unrunnable};
use crate::{Done, failure, host};

const SEARCH_TIME: Duration = Duration::from_secs(10);
const LIMIT: Duration = Duration::from_secs(10);

const BETWEEN_POSTS: Duration = Duration::from_millis(150);

pub(crate) fn run(source: &SourceCode, runtime: Runtime) -> Done {
    let limit = LIMIT.mul_f64(runtime.slowdown);
    let settings =
        Settings { seed: 0, budget: Budget::Time(SEARCH_TIME), limit, first: Vec::new() };
    let mut last_post = None;
    let on_progress = &mut |step: Progress| {
        let (kind, now) = (std::mem::discriminant(&step), host::now());
        if last_post.is_none_or(|(last_kind, time)| last_kind != kind || now > time + BETWEEN_POSTS)
        {
            last_post = Some((kind, now));
            host::tell(
                &json!({"progress": in_both(|lang| words::check::progress(lang, step).into())}),
            );
        }
    };
    let cannot_run = |error| unrunnable(source, error);

    let builder = &mut Builder { language: source.language, runtime, built: 0 };
    let program = &mut builder.program(&source.text, false).map_err(cannot_run)?;
    let mut outcome =
        keyfit_check::check(program, &host::now, &settings, on_progress).map_err(cannot_run)?;
    let mut result = findings(source, &outcome, &Steps::default(), &program.notes, limit);
    if outcome.findings.is_empty() {
        return Ok(result);
    }
    host::tell(&json!({"findings": result}));

    on_progress(Progress::JudgingSteps);
    // A slower runtime needs that much longer to get through the same steps.
    let slowed = || host::now().div_f64(runtime.slowdown);
    let steps = judge_steps(source, &mut outcome, builder, &slowed, &settings);
    result = findings(source, &outcome, &steps, &program.notes, limit);
    host::tell(&json!({"findings": result}));

    let repair = steps.wrong_method().is_none().then(|| {
        find_fix(source, &outcome, &steps.plan, builder, &host::now, &settings, on_progress)
    });
    let has_fix = repair.as_ref().is_some_and(|repair| repair.fix.is_some());
    let seen = (!has_fix && !steps.explain_all()).then(|| {
        observe(program, &outcome, &host::now, &settings, on_progress).unwrap_or_default()
    });
    result["advice"] = advice(source, &outcome, repair.as_ref(), seen.as_ref());
    Ok(result)
}

pub(crate) fn of_a_self_test(source: &SourceCode, mut outcome: Outcome) -> Value {
    let steps = point_at_steps(source, &mut outcome);
    let mut result = findings(source, &outcome, &steps, &[], self_test::LIMIT);
    if !steps.explain_all() && outcome.findings.iter().any(|finding| finding.cause.is_some()) {
        result["advice"] = advice(source, &outcome, None, Some(&Observations::default()));
    }
    result
}

fn findings(
    source: &SourceCode,
    outcome: &Outcome,
    steps: &Steps,
    more_notes: &[SourceNote],
    limit: Duration,
) -> Value {
    let handover = Handover::Call(source.language, source.callee.clone());
    let subject = Subject { handover, layout: source.layout.clone(), limit };
    let notes = |lang| {
        source
            .notes
            .iter()
            .chain(more_notes)
            .map(|note| words::source::note(lang, note, &source.layout))
            .collect()
    };
    let lines = outcome.findings.iter().filter_map(|finding| match finding.reply {
        Reply::Crash { line, .. } | Reply::Timeout { line } => line,
        _ => None,
    });
    let blamed = steps
        .judged
        .iter()
        .filter(|judged| matches!(judged.verdict, Verdict::Wrong | Verdict::Suspect));
    let lines = lines.chain(blamed.flat_map(|judged| judged.lines.iter().copied()));
    json!({
        "report": in_both(|lang| page::report(lang, &Report::new(lang, outcome, steps, &subject))),
        "markdown": in_both(|lang| markdown::report(lang, &Report::new(lang, outcome, steps, &subject)).into()),
        "notes": in_both(notes),
        "lines": lines.collect::<Vec<_>>(),
        "verdict": JsonReport::new(outcome, steps, None, &subject),
    })
}

fn advice(
    source: &SourceCode,
    outcome: &Outcome,
    repair: Option<&Repair>,
    seen: Option<&Observations>,
) -> Value {
    let whole = repair.and_then(|repair| repair.fix.as_ref()).map(|fix| &fix.patch);
    let parts: Vec<&Patch> =
        repair.iter().flat_map(|repair| &repair.by_step).map(|part| &part.patch).collect();
    // One for each change that is shown, and then one for all of them together.
    let patches = if parts.len() > 1 || whole.is_none() { parts } else { Vec::new() };
    let patch = |patch: &Patch| json!({"lines": patch.lines, "source": patch.source});
    json!({
        "words": in_both(|lang| page::advice(&Advice::new(lang, outcome, repair, seen, &source.layout))),
        "markdown": in_both(|lang| markdown::advice(&Advice::new(lang, outcome, repair, seen, &source.layout)).into()),
        "patches": patches.into_iter().chain(whole).map(patch).collect::<Vec<_>>(),
    })
}

fn unrunnable(source: &SourceCode, error: Unrunnable) -> Value {
    let error = match error {
        Unrunnable::Load(error, lines) => match error.at_its_root(source) {
            error @ LoadError::UnclosedBrace(line) => Unrunnable::Load(error, vec![line as usize]),
            error => Unrunnable::Load(error, lines),
        },
        other => other,
    };
    let mut result = failure(|lang| match &error {
        Unrunnable::Load(error, _) => {
            words::source::load_error(lang, &words::page::your_code(lang), error, &source.layout)
        }
        Unrunnable::Lacks(feature) => words::page::lacks(lang, feature),
    });
    if let Unrunnable::Load(_, lines) = error {
        result["lines"] = json!(lines);
    }
    result
}
