//! Takes one solution through the check, the verdicts on its steps, the search for a fix, and the maps.

use std::path::Path;
use std::time::Instant;

use keyfit_check::observe::observe;
use keyfit_check::{Budget, Outcome, Progress, Settings, Solution};
use keyfit_fix::{Repair, find_fix};
use keyfit_report::advice::Advice;
use keyfit_report::check::{Handover, Report, Subject};
use keyfit_report::json::JsonReport;
use keyfit_report::words::source;
use keyfit_report::{Lang, markdown};
use keyfit_run::{Program, RunError, SourceFile, Workbench};
use keyfit_source::{Language, Layout, SourceCode};
use keyfit_steps::{Steps, judge_steps, point_at_steps};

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

    /// The findings are known. Returns whether the later stages are still wanted.
    fn has_findings(&mut self, _outcome: &Outcome) -> bool {
        true
    }
}

pub(super) struct Checked {
    pub(super) outcome: Outcome,
    pub(super) steps: Steps,
    pub(super) repair: Option<Repair>,
    pub(super) subject: Subject,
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

        let handover = Handover::Call(source.language, source.callee.clone());
        let subject = Subject { handover, layout: layout.clone(), limit };
        let workbench = Workbench::new(&solution, limit);
        self.check(&mut solution, subject, Some((&source, workbench)), out).map_err(cannot_run)
    }

    pub(super) fn program(
        &self,
        mut program: Program,
        out: &mut dyn Audience,
    ) -> Result<Checked, Unusable> {
        let handover = Handover::Input(program.input);
        let subject = Subject { handover, layout: Layout::default(), limit: self.settings.limit };
        self.check(&mut program, subject, None, out)
            .map_err(|error| Unusable::CannotRun(Box::new(error), Layout::default()))
    }

    fn check(
        &self,
        solution: &mut impl Solution<Error = RunError>,
        subject: Subject,
        mut code: Option<(&SourceCode, Workbench)>,
        out: &mut dyn Audience,
    ) -> Result<Checked, RunError> {
        let Self { lang, ref settings, .. } = *self;
        let start = Instant::now();
        let clock = &|| start.elapsed();
        let mut outcome =
            keyfit_check::check(solution, clock, settings, &mut |step| out.progress(Some(step)))?;
        let shows_the_report = self.format != Format::Json && !self.is_only_the_table;
        let is_markdown = self.format == Format::Markdown;
        let has_failed = !outcome.findings.is_empty();
        let is_only_first = matches!(settings.budget, Budget::OnlyFirst);
        let mut steps = Steps::default();
        if has_failed
            && !is_only_first
            && self.wants_steps
            && let Some(&(source, _)) = code.as_ref()
            && let Some(tree) = source.tree()
            && let Some((name, line)) =
                tree.first_unknown_name(|name| outcome.shows_unbound(source.language, name))
        {
            out.note(&words::no_changed_copies(lang, name, line, &subject.layout));
            code = None;
            steps = point_at_steps(source, &mut outcome);
        }
        if let Some((source, workbench)) =
            code.as_mut().filter(|_| self.wants_steps && has_failed && !is_only_first)
        {
            out.progress(Some(Progress::JudgingSteps));
            steps = judge_steps(source, &mut outcome, workbench, clock, settings);
        }
        if shows_the_report {
            let mut report = Report::new(lang, &outcome, &steps, &subject);
            if is_only_first {
                report.notes.push(words::only_given_cases(lang));
            } else if !has_failed {
                report.notes.push(words::try_more(lang));
            }
            out.print(&if is_markdown {
                markdown::report(lang, &report)
            } else {
                terminal::report::in_full(lang, &report)
            });
        }
        if !(has_failed && out.has_findings(&outcome)) || is_only_first {
            return Ok(Checked { outcome, steps, repair: None, subject });
        }

        // An edit that made a wrong method pass would only hide it.
        let to_fix = code.filter(|(source, _)| {
            self.wants_fix && steps.wrong_method().is_none() && source.language.can_be_changed()
        });
        let repair = to_fix.map(|(source, mut workbench)| {
            let on_progress = &mut |step| out.progress(Some(step));
            find_fix(source, &outcome, &steps.plan, &mut workbench, clock, settings, on_progress)
        });
        let fix = repair.as_ref().and_then(|repair| repair.fix.as_ref());
        if let Some(fix) = fix.filter(|_| self.names_rules) {
            fix.patch.reasons.iter().for_each(|reason| out.note(&format!("rule={}", reason.rule)));
        }
        if shows_the_report {
            let on_progress = &mut |step| out.progress(Some(step));
            // The findings stand even if the solution can't be run any more.
            let seen = (fix.is_none() && !steps.explain_all()).then(|| {
                observe(solution, &outcome, clock, settings, on_progress).unwrap_or_default()
            });
            let advice =
                Advice::new(lang, &outcome, repair.as_ref(), seen.as_ref(), &subject.layout);
            out.print(&if is_markdown {
                markdown::advice(&advice)
            } else {
                terminal::advice::in_full(&advice)
            });
        }
        Ok(Checked { outcome, steps, repair, subject })
    }
}

pub(super) fn json_of(file: Option<&Path>, result: &Result<Checked, Unusable>) -> JsonReport {
    let mut report = match result {
        Ok(Checked { outcome, steps, repair, subject }) => {
            JsonReport::new(outcome, steps, repair.as_ref(), subject)
        }
        Err(problem) => {
            JsonReport::error(words::unusable(Lang::En, file.unwrap_or(Path::new("")), problem))
        }
    };
    report.file = file.map(|file| file.to_string_lossy().into());
    report
}
