//! The steps of a check, in the command's order. The findings are posted before a fix is looked for.

use std::time::Duration;

use keyfit_check::observe::{Observations, observe};
use keyfit_check::{Budget, Outcome, Progress, Reply, Settings, self_test};
use keyfit_fix::{Patch, Repair, find_fix};
use keyfit_report::advice::Advice;
use keyfit_report::check::{Handover, Report, Subject};
use keyfit_report::json::JsonReport;
use keyfit_report::page::{self, in_both};
use keyfit_report::words;
use keyfit_source::{SourceCode, SourceNote};
use serde_json::{Value, json};

use crate::program::{Builder, Runtime, Unrunnable};
use crate::{Done, failure, host};

const SEARCH_TIME: Duration = Duration::from_secs(10);
const LIMIT: Duration = Duration::from_secs(10);

const BETWEEN_POSTS: Duration = Duration::from_millis(150);

pub(crate) fn run(source: &SourceCode, runtime: Runtime) -> Done {
    let limit = LIMIT * runtime.slowdown;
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
    let cannot_run = |error| unrunnable(source, &error);

    let builder = &mut Builder { language: source.language, runtime, built: 0 };
    let program = &mut builder.program(&source.text, false).map_err(cannot_run)?;
    let outcome =
        keyfit_check::check(program, &host::now, &settings, on_progress).map_err(cannot_run)?;
    let mut result = findings(source, &outcome, &program.notes, limit);
    if !outcome.findings.is_empty() {
        host::tell(&json!({"findings": result}));
        let repair = find_fix(source, &outcome, builder, &host::now, &settings, on_progress);
        let seen = repair
            .fix
            .is_none()
            .then(|| observe(program, &outcome, &host::now, &settings, on_progress).ok());
        result["advice"] =
            advice(source, &outcome, Some(&repair), &seen.flatten().unwrap_or_default());
    }
    Ok(result)
}

pub(crate) fn of_a_self_test(source: &SourceCode, outcome: &Outcome) -> Value {
    let mut result = findings(source, outcome, &[], self_test::LIMIT);
    if outcome.findings.iter().any(|finding| finding.cause.is_some()) {
        result["advice"] = advice(source, outcome, None, &Observations::default());
    }
    result
}

fn findings(
    source: &SourceCode,
    outcome: &Outcome,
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
    json!({
        "report": in_both(|lang| page::report(lang, &Report::new(lang, outcome, &subject))),
        "notes": in_both(notes),
        "lines": lines.collect::<Vec<_>>(),
        "verdict": JsonReport::new(outcome, None, &subject),
    })
}

fn advice(
    source: &SourceCode,
    outcome: &Outcome,
    repair: Option<&Repair>,
    seen: &Observations,
) -> Value {
    let fix = repair.and_then(|repair| repair.fix.as_ref()).map(|fix| &fix.patch);
    let partial = repair.iter().flat_map(|repair| &repair.partial).map(|partial| &partial.patch);
    let patch = |patch: &Patch| json!({"lines": patch.lines, "source": patch.source});
    json!({
        "words": in_both(|lang| page::advice(&Advice::new(lang, outcome, repair, seen, &source.layout))),
        "patches": fix.into_iter().chain(partial).map(patch).collect::<Vec<_>>(),
    })
}

fn unrunnable(source: &SourceCode, error: &Unrunnable) -> Value {
    let mut result = failure(|lang| match error {
        Unrunnable::Load(error, _) => {
            words::source::load_error(lang, &source.name, error, &source.layout)
        }
        Unrunnable::Lacks(feature) => words::page::lacks(lang, feature),
    });
    if let Unrunnable::Load(_, lines) = error {
        result["lines"] = json!(lines);
    }
    result
}
