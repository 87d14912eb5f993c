//! Runs the pipeline, and posts each stage to the page as it ends.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use keyfit_check::{Budget, LoadError, Outcome, Progress, Settings};
use keyfit_report::blocks;
use keyfit_report::json::JsonReport;
use keyfit_report::page::{self, in_both};
use keyfit_report::pipeline::{self, Checked, Listener, Subject, Wanted};
use keyfit_report::{markdown, words};
use keyfit_source::{SourceCode, SourceNote};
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
    let cannot_run = |error| unrunnable(source, error);

    let builder = &mut Builder { language: source.language, runtime, built: 0 };
    let program = &mut builder.program(&source.text, false).map_err(cannot_run)?;
    let page = &mut Page { notes: [&source.notes[..], &program.notes].concat(), last_post: None };
    let wanted = Wanted { steps: true, fix: true, watches: true, review: true };
    let checked = pipeline::check(
        program,
        Subject::Code(source, builder),
        wanted,
        &settings,
        &host::now,
        page,
    );
    let checked = checked.map_err(cannot_run)?;
    if checked.is_for_another_problem() {
        return Err(cannot_run(LoadError::NoSolution(source.language).into()));
    }
    Ok(result(&checked, &page.notes, true))
}

pub(crate) fn of_a_self_test(source: &SourceCode, outcome: Outcome) -> Value {
    result(&Checked::of_a_self_test(source, outcome), &source.notes, true)
}

struct Page {
    notes: Vec<SourceNote>,
    /// The kind of progress that was last posted, and when.
    last_post: Option<(Discriminant<Progress>, Duration)>,
}

impl Page {
    fn post_if_failed(&self, checked: &Checked) {
        if !checked.is_pass() && checked.missing_signature().is_none() {
            host::tell(&json!({"findings": result(checked, &self.notes, false)}));
        }
    }
}

impl Listener for Page {
    fn progress(&mut self, progress: Progress) {
        let (kind, now) = (discriminant(&progress), host::now());
        if self.last_post.is_none_or(|(last, time)| last != kind || now > time + BETWEEN_POSTS) {
            self.last_post = Some((kind, now));
            let words = in_both(|lang| words::check::progress(lang, progress).into());
            host::tell(&json!({"progress": words}));
        }
    }

    fn has_answers(&mut self, checked: &Checked) {
        self.post_if_failed(checked);
    }

    fn has_steps(&mut self, checked: &Checked) {
        self.post_if_failed(checked);
    }
}

fn result(checked: &Checked, notes: &[SourceNote], is_final: bool) -> Value {
    let notes =
        |lang| notes.iter().map(|note| words::source::note(lang, note, &checked.layout)).collect();
    json!({
        "report": in_both(|lang| page::report(lang, &blocks::report(lang, checked))),
        "markdown": in_both(|lang| markdown::report(lang, &blocks::report(lang, checked)).into()),
        "notes": in_both(notes),
        "lines": checked.marked_lines(),
        "verdict": JsonReport::new(checked),
        // They are large, so they are sent once.
        "watches": is_final.then(|| page::watches(checked)),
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
