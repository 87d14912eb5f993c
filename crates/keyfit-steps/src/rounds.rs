//! Asks the gated copy of the code what chosen rounds say of a case.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use keyfit_check::protocol::{FIRST_ROUND, ROUNDS_END, Switch};
use keyfit_check::stopwatch::{Deadline, Stopwatch};
use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Reply};

use crate::gates::{Gated, NO_TURN, site_of_shortcut};

/// For all the steps together.
const TIME: Duration = Duration::from_secs(8);

/// For one run. A search that needs longer on such small cases can't be surveyed.
const RUN_LIMIT: Duration = Duration::from_secs(2);

/// A search with more rounds than this is taken to be endless. Each round spends one unit of fuel.
pub(crate) const MOST_ROUNDS: u32 = 100_000;
pub(crate) const ALL: Range<u32> = 0..MOST_ROUNDS;
pub(crate) const NONE: Range<u32> = 0..0;

/// Under a budget of cases: what a run, and each round in it, are taken to cost.
const COST_OF_A_RUN: Duration = Duration::from_micros(250);
const COST_OF_A_ROUND: Duration = Duration::from_micros(20);

/// After this many single rounds have ended the search with their yes, all are trusted to.
const PROMPT_ENDS_TO_TRUST: u32 = 8;

#[derive(Debug)]
pub(crate) struct OutOfTime;

pub(crate) type Asked<T> = Result<T, OutOfTime>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Yes,
    No,
    Crash { line: Option<u32> },
}

impl Said {
    pub(crate) fn is_right_for(self, case: &Case) -> bool {
        !matches!(self, Self::Crash { .. }) && Reply::Answer(self == Self::Yes).is_right_for(case)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) said: Said,
    /// How many rounds it came to, whether or not they ran.
    pub(crate) reached: u32,
}

/// Which parts of the code run, beside the rounds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Parts {
    pub(crate) skips_the_turn: bool,
    /// The only shortcut that may be taken.
    pub(crate) shortcut: Option<usize>,
}

pub(crate) struct Rounds<'a> {
    trial: &'a mut dyn Trial,
    gated: &'a Gated,
    shortcuts: usize,
    stopwatch: Stopwatch<'a>,
    deadline: Deadline,
    pub(crate) parts: Parts,
    /// One round disturbs the next, so each gets a run of its own.
    pub(crate) runs_each_alone: bool,
    /// How often a yes has ended the search at once, or `None` if it ever failed to.
    prompt_ends: Option<u32>,
    runs: BTreeMap<(Case, u32, u32, Parts), Run>,
}

impl<'a> Rounds<'a> {
    pub(crate) fn new(
        trial: &'a mut dyn Trial,
        gated: &'a Gated,
        shortcuts: usize,
        stopwatch: Stopwatch<'a>,
    ) -> Self {
        let (deadline, parts, runs) = (stopwatch.deadline(TIME), Parts::default(), BTreeMap::new());
        let prompt_ends = Some(0);
        Self {
            trial,
            gated,
            shortcuts,
            stopwatch,
            deadline,
            parts,
            runs_each_alone: false,
            prompt_ends,
            runs,
        }
    }

    /// Runs the rounds in `window`, and no others.
    pub(crate) fn run(&mut self, case: &Case, window: Range<u32>) -> Asked<Run> {
        let question = (*case, window.start, window.end, self.parts);
        if let Some(&known) = self.runs.get(&question) {
            return Ok(known);
        }
        if self.stopwatch.has_passed(self.deadline) {
            return Err(OutOfTime);
        }
        let answer = self.trial.ask(case, &self.switches(&window), MOST_ROUNDS, RUN_LIMIT);
        let said = match answer.reply {
            Reply::Answer(true) => Said::Yes,
            Reply::Answer(false) => Said::No,
            // The check has already complained of the type. Here only what was meant counts.
            Reply::NotBoolean(value) if value == "1" => Said::Yes,
            Reply::NotBoolean(_) => Said::No,
            Reply::Crash { line, .. } => {
                Said::Crash { line: line.and_then(|line| self.gated.original_line(line)) }
            }
            Reply::Timeout { .. } => return Err(OutOfTime),
        };
        let run = Run { said, reached: answer.rounds };
        let rounds_run = run.reached.min(window.end).saturating_sub(window.start);
        self.stopwatch.charge(COST_OF_A_RUN + COST_OF_A_ROUND * rounds_run);
        if said == Said::Yes && window.len() == 1 {
            self.prompt_ends =
                self.prompt_ends.filter(|_| run.reached == window.end).map(|ends| ends + 1);
        }
        self.runs.insert(question, run);
        Ok(run)
    }

    fn switches(&self, window: &Range<u32>) -> Vec<Switch> {
        let shut = (0..self.shortcuts).filter(|&number| Some(number) != self.parts.shortcut);
        let set = shut.map(site_of_shortcut).chain(self.parts.skips_the_turn.then_some(NO_TURN));
        let bounds = [(FIRST_ROUND, window.start as usize), (ROUNDS_END, window.end as usize)];
        let settings = bounds.into_iter().chain(set.map(|site| (site, 1)));
        settings.map(|(site, alternative)| Switch { site, alternative }).collect()
    }

    /// Does `work` with other parts of the code.
    pub(crate) fn with<T>(&mut self, parts: Parts, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.parts, parts);
        let result = work(self);
        self.parts = usual;
        result
    }

    pub(crate) fn alone(&mut self, case: &Case, round: u32) -> Asked<Said> {
        Ok(self.run(case, round..round + 1)?.said)
    }

    /// Those of `candidates`, which are in order, that accept the case.
    pub(crate) fn accepting(&mut self, case: &Case, candidates: &[u32]) -> Asked<Vec<u32>> {
        let mut found = self.sweep(case, candidates)?;
        found.retain(|&(_, said)| said == Said::Yes);
        Ok(found.into_iter().map(|(round, _)| round).collect())
    }

    /// Those of `candidates` that don't say no, with what they say.
    pub(crate) fn sweep(&mut self, case: &Case, candidates: &[u32]) -> Asked<Vec<(u32, Said)>> {
        let runs_together = |&round: &u32, &next: &u32| !self.runs_each_alone && next == round + 1;
        let stretches = candidates.chunk_by(runs_together);
        let mut windows: Vec<_> =
            stretches.map(|rounds| rounds[0]..rounds[rounds.len() - 1] + 1).collect();
        let mut found = Vec::new();
        while let Some(window) = windows.pop() {
            if window.is_empty() {
                continue;
            }
            let Run { said, reached } = self.run(case, window.clone())?;
            let ends_promptly = self.prompt_ends >= Some(PROMPT_ENDS_TO_TRUST);
            match said {
                Said::No if reached >= window.end || window.len() == 1 => {}
                _ if window.len() == 1 => found.push((window.start, said)),
                // The last round reached is the one that said yes, which saves looking for it.
                Said::Yes if ends_promptly && window.start < reached && reached <= window.end => {
                    found.push((reached - 1, said));
                    windows.push(reached..window.end);
                }
                _ => {
                    let middle = window.start.midpoint(window.end);
                    windows.extend([middle..window.end, window.start..middle]);
                }
            }
        }
        found.sort_by_key(|&(round, _)| round);
        Ok(found)
    }
}

/// The least number in `range` for which `holds` does, given that it holds for the last.
pub(crate) fn first_where(
    range: Range<u32>,
    mut holds: impl FnMut(u32) -> Asked<bool>,
) -> Asked<u32> {
    let (mut least, mut most) = (range.start, range.end.saturating_sub(1));
    while least < most {
        let middle = least.midpoint(most);
        if holds(middle)? { most = middle } else { least = middle + 1 }
    }
    Ok(least)
}
