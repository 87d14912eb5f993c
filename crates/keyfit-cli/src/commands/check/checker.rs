//! Takes one solution through the pipeline, and words the result.

use std::path::Path;
use std::time::Instant;

use keyfit_check::{Budget, LoadError, Outcome, Progress, Settings, Solution};
use keyfit_report::blocks::{self, Block, Tone, Topic};
use keyfit_report::json::JsonReport;
use keyfit_report::pipeline::{self, Checked, Handover, Listener, Subject, Wanted};
use keyfit_report::words::source;
use keyfit_report::{Lang, markdown};
use keyfit_run::{Program, RunError, SourceFile, Workbench};
use keyfit_source::{Language, Layout};

use crate::solution_file::{self, Unusable};
use crate::terminal;
use crate::words::check as words;

pub(super) struct Checker {
    pub(super) lang: Lang,
    pub(super) settings: Settings,
    /// In place of what a file's name and content say.
    pub(super) language: Option<Language>,
    pub(super) wants_steps: bool,
    pub(super) wants_fix: bool,
    pub(super) wants_watches: bool,
    pub(super) wants_details: bool,
    pub(super) hints: usize,
    /// For the benchmark that counts what each rule wins.
    pub(super) names_rules: bool,
    pub(super) format: Format,
    pub(super) is_only_the_table: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Terminal,
    Markdown,
    Json,
}

/// Hears of each stage as it ends.
pub(super) trait Audience {
    fn note(&mut self, text: &str);

    /// `None` while it builds.
    fn progress(&mut self, _step: Option<Progress>) {}

    fn print(&mut self, text: &str);

    fn has_findings(&mut self, outcome: &Outcome);
}

impl Checker {
    pub(super) fn file(&self, path: &Path, out: &mut dyn Audience) -> Result<Checked, Unusable> {
        let source = solution_file::read(path, self.language)?;
        let (limit, layout) = (self.settings.limit, &source.layout);
        let cannot_run = |error| Unusable::CannotRun(Box::new(error), layout.clone());
        let tell = |out: &mut dyn Audience, notes: &[_]| {
            notes.iter().for_each(|note| out.note(&source::note(self.lang, note, layout)));
        };
        tell(out, &source.notes);
        out.progress(None);
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut solution = SourceFile::new(&source, folder.unwrap_or(Path::new(".")), limit)
            .map_err(cannot_run)?;
        tell(out, &solution.notes);

        let workbench = &mut Workbench::new(&solution, limit);
        self.check(&mut solution, Subject::Code(&source, workbench), out).map_err(cannot_run)
    }

    pub(super) fn program(
        &self,
        mut program: Program,
        out: &mut dyn Audience,
    ) -> Result<Checked, Unusable> {
        let subject = Subject::Program(program.input);
        self.check(&mut program, subject, out)
            .map_err(|error| Unusable::CannotRun(Box::new(error), Layout::default()))
    }

    fn check(
        &self,
        solution: &mut impl Solution<Error = RunError>,
        subject: Subject<'_, Workbench>,
        out: &mut dyn Audience,
    ) -> Result<Checked, RunError> {
        let is_for_people = self.format != Format::Json && !self.is_only_the_table;
        let wanted = Wanted {
            steps: self.wants_steps,
            fix: self.wants_fix,
            watches: self.wants_watches,
            review: is_for_people,
        };
        let start = Instant::now();
        let narrator = &mut Narrator { checker: self, out };
        let checked = pipeline::check(
            solution,
            subject,
            wanted,
            &self.settings,
            &|| start.elapsed(),
            narrator,
        )?;

        if let (true, Handover::Call(language, _)) =
            (checked.is_for_another_problem(), &checked.handover)
        {
            return Err(LoadError::NoSolution(*language).into());
        }
        if let Some(fix) = checked.fix().filter(|_| self.names_rules) {
            fix.patch.reasons.iter().for_each(|reason| out.note(&format!("rule={}", reason.rule)));
        }
        if is_for_people {
            out.print(&self.report(&checked));
        }
        Ok(checked)
    }

    fn report(&self, checked: &Checked) -> String {
        let lang = self.lang;
        let mut blocks = blocks::report(lang, checked);
        let mut hints = 0;
        blocks.retain(|block| {
            let is_a_hint = matches!(block, Block::Card { topic: Topic::Hint, .. });
            hints += usize::from(is_a_hint);
            !is_a_hint || hints <= self.hints
        });
        let last_note = match self.settings.budget {
            _ if hints > 0 => words::to_go_on(lang, self.hints, checked.unfinished().is_none()),
            Budget::OnlyFirst => Some(words::only_given_cases(lang)),
            _ if checked.is_pass() => Some(words::try_more(lang)),
            _ => words::for_more(
                lang,
                self.wants_details,
                self.wants_watches || checked.steps().took.is_none(),
            )
            .filter(|_| self.format == Format::Terminal),
        };
        blocks.extend(last_note.map(|note| Block::Text(Tone::Quiet, note)));
        match self.format {
            Format::Markdown => markdown::report(lang, &blocks),
            _ => terminal::report::in_full(lang, &blocks, self.wants_details),
        }
    }
}

/// Hands on the findings as soon as they are known, so that they can be saved.
struct Narrator<'a> {
    checker: &'a Checker,
    out: &'a mut dyn Audience,
}

impl Listener for Narrator<'_> {
    fn progress(&mut self, progress: Progress) {
        self.out.progress(Some(progress));
    }

    fn has_answers(&mut self, checked: &Checked) {
        if !checked.is_pass() && checked.missing_signature().is_none() {
            self.out.has_findings(&checked.outcome);
        }
    }

    fn has_steps(&mut self, checked: &Checked) {
        if let Some(reason) = &checked.unconfined {
            self.out.note(&source::no_changed_copies(self.checker.lang, reason, &checked.layout));
        }
    }
}

pub(super) fn json_of(file: Option<&Path>, result: &Result<Checked, Unusable>) -> JsonReport {
    let mut report = match result {
        Ok(checked) => JsonReport::new(checked),
        Err(problem) => {
            JsonReport::error(words::unusable(Lang::En, file.unwrap_or(Path::new("")), problem))
        }
    };
    report.file = file.map(|file| file.to_string_lossy().into());
    report
}
