//! Asks the copy with the probes what chosen rounds say of a case, and for records.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use keyfit_check::protocol::{
    FIRST_ROUND, MORE_ITEMS, NEEDS_AN_OPEN_ROUND, NEVER_RUNS, ROUNDS_END, STARTS_A_ROUND, Switch,
    VISITS_TO_RECORD,
};
use keyfit_check::stopwatch::{Deadline, Stopwatch};
use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Reply};

use crate::probes::{Id, Probes};
use crate::record::Record;

/// The work for all the steps together, and then for the lines of their faults.
const WORK: Duration = Duration::from_secs(8);
const WORK_FOR_THE_LINES: Duration = Duration::from_secs(3);

/// For one run. A search that needs longer on such small cases can't be surveyed.
const RUN_LIMIT: Duration = Duration::from_secs(2);

/// A recorded run ends after this many statements, conditions and passes.
const FUEL_FOR_A_RECORD: u32 = 500_000;

pub(crate) const ALL_VISITS: usize = FUEL_FOR_A_RECORD as usize;

/// A search with more rounds than this is taken to be endless. Each round spends one unit of fuel.
pub(crate) const MOST_ROUNDS: u32 = 100_000;
pub(crate) const ALL: Range<u32> = 0..MOST_ROUNDS;
pub(crate) const NONE: Range<u32> = 0..0;

/// What a run, each round in it, and each visit in a record are taken to cost.
const COST_OF_A_RUN: Duration = Duration::from_micros(250);
const COST_OF_A_ROUND: Duration = Duration::from_micros(20);
const COST_OF_A_VISIT: Duration = Duration::from_nanos(300);

/// Most searches return as soon as a round says yes. After so many have, the last round reached is
/// taken to be the one that said it.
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
    /// So that the search goes on to its end, whatever its test says.
    pub(crate) skips_the_yes: bool,
    /// The only shortcut that may be taken.
    pub(crate) shortcut: Option<Id>,
    pub(crate) takes_any_shortcut: bool,
}

impl Parts {
    /// As the learner wrote it.
    pub(crate) fn all() -> Self {
        Self { takes_any_shortcut: true, ..Self::default() }
    }
}

pub(crate) struct Recorded {
    pub(crate) said: Said,
    pub(crate) record: Record,
    pub(crate) is_out_of_fuel: bool,
}

/// The settings that make rounds of some passes, and say what a shut one leaves out.
pub(crate) struct Gate(pub(crate) BTreeMap<Id, usize>);

impl Gate {
    /// With no rounds, so that all of the code runs.
    pub(crate) fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Each of these starts a round, and is left out whole if that is shut.
    pub(crate) fn shutting(sites: impl IntoIterator<Item = Id>) -> Self {
        Self(sites.into_iter().map(|site| (site, STARTS_A_ROUND | NEEDS_AN_OPEN_ROUND)).collect())
    }
}

pub(crate) struct Rounds<'a> {
    trial: &'a mut dyn Trial,
    probes: &'a Probes<'a>,
    gate: Gate,
    /// Once the gate is settled: a quicker text for runs that make no record, and whether it is loaded.
    lean: Option<(String, bool)>,
    /// The statements that turn, and the condition of each shortcut.
    pub(crate) turns: Vec<Id>,
    pub(crate) shortcuts: Vec<Id>,
    /// The statements that have said yes to a case that is shut.
    pub(crate) yeses: Vec<Id>,
    pub(crate) stopwatch: Stopwatch<'a>,
    pub(crate) deadline: Deadline,
    pub(crate) parts: Parts,
    /// One round disturbs the next, so each gets a run of its own.
    pub(crate) runs_each_alone: bool,
    /// A record then has more than the first items of a list.
    pub(crate) sees_whole_lists: bool,
    /// How often a yes has ended the search at once, or `None` if it ever failed to.
    prompt_ends: Option<u32>,
    /// The rounds that the last sweep found.
    last_found: Vec<u32>,
    runs: BTreeMap<(Case, u32, u32, Parts), Run>,
}

impl<'a> Rounds<'a> {
    pub(crate) fn new(
        trial: &'a mut dyn Trial,
        probes: &'a Probes<'a>,
        stopwatch: Stopwatch<'a>,
    ) -> Self {
        Self {
            trial,
            probes,
            gate: Gate::new(),
            lean: None,
            turns: Vec::new(),
            shortcuts: Vec::new(),
            yeses: Vec::new(),
            deadline: stopwatch.deadline(WORK),
            stopwatch,
            parts: Parts::default(),
            runs_each_alone: false,
            sees_whole_lists: false,
            prompt_ends: Some(0),
            last_found: Vec::new(),
            runs: BTreeMap::new(),
        }
    }

    pub(crate) fn set_gate(&mut self, gate: Gate) {
        (self.gate, self.prompt_ends) = (gate, Some(0));
        self.runs.clear();
    }

    /// From now on these run only as [`Parts`] say.
    pub(crate) fn set_aside(&mut self, turns: Vec<Id>, shortcuts: Vec<Id>) {
        let sites = self.gate.0.keys().chain(&turns).chain(&shortcuts).copied().collect();
        self.lean = self.probes.text_with_only(sites).map(|text| (text, false));
        (self.turns, self.shortcuts) = (turns, shortcuts);
        self.runs.clear();
    }

    pub(crate) fn starts_a_round(&self, site: Id) -> bool {
        self.gate.0.get(&site).is_some_and(|setting| setting & STARTS_A_ROUND != 0)
    }

    /// A record of the code as the learner wrote it, with as many visits as a record holds.
    pub(crate) fn record_as_it_is(&mut self, case: &Case) -> Asked<Recorded> {
        self.with(Parts::all(), |rounds| rounds.record(case, ALL, ALL_VISITS))
    }

    pub(crate) fn allow_work_for_the_lines(&mut self) {
        self.deadline = self.stopwatch.deadline(WORK_FOR_THE_LINES);
    }

    /// Runs the rounds in `window`, and no others.
    pub(crate) fn run(&mut self, case: &Case, window: Range<u32>) -> Asked<Run> {
        let question = (*case, window.start, window.end, self.parts);
        if let Some(&known) = self.runs.get(&question) {
            return Ok(known);
        }
        let (run, _) = self.ask(case, &window, 0)?;
        let rounds_run = run.reached.min(window.end).saturating_sub(window.start);
        self.stopwatch.charge(COST_OF_A_ROUND * rounds_run);
        if run.said == Said::Yes && window.len() == 1 {
            self.prompt_ends =
                self.prompt_ends.filter(|_| run.reached == window.end).map(|ends| ends + 1);
        }
        self.runs.insert(question, run);
        Ok(run)
    }

    /// The same, with a record of the first so many `visits` of each site.
    pub(crate) fn record(
        &mut self,
        case: &Case,
        window: Range<u32>,
        visits: usize,
    ) -> Asked<Recorded> {
        let (Run { said, .. }, text) = self.ask(case, &window, visits)?;
        let record = Record::parse(&text, self.probes.all());
        let spent = record.fuel_spent(self.probes);
        self.stopwatch.charge(COST_OF_A_VISIT * spent);
        // The start of a round spends a second unit, so as little as half of the fuel shows as visits.
        let is_out_of_fuel =
            matches!(said, Said::Crash { .. }) && spent >= FUEL_FOR_A_RECORD / 2 - 1;
        Ok(Recorded { said, record, is_out_of_fuel })
    }

    fn ask(&mut self, case: &Case, window: &Range<u32>, visits: usize) -> Asked<(Run, String)> {
        if self.stopwatch.has_passed(self.deadline) {
            return Err(OutOfTime);
        }
        let wants_a_record = visits > 0;
        if let Some((lean, is_loaded)) = &mut self.lean {
            // Only the full text can write a record, and the lean one is quicker for all else.
            let was_loaded = std::mem::replace(is_loaded, !wants_a_record);
            if was_loaded != *is_loaded {
                self.trial.replace(if *is_loaded { lean } else { &self.probes.text });
            }
        }
        let fuel = if wants_a_record { FUEL_FOR_A_RECORD } else { MOST_ROUNDS };
        let answer = self.trial.ask(case, &self.switches(window, visits), fuel, RUN_LIMIT);
        self.stopwatch.charge(COST_OF_A_RUN);
        let said = match answer.reply {
            Reply::Answer(true) => Said::Yes,
            Reply::Answer(false) => Said::No,
            // The check has already complained of the type. Here only what was meant counts.
            Reply::NotBoolean(value) if value == "1" => Said::Yes,
            Reply::NotBoolean(_) => Said::No,
            Reply::Crash { line, .. } => {
                Said::Crash { line: line.and_then(|line| self.probes.original_line(line)) }
            }
            Reply::Timeout { .. } => return Err(OutOfTime),
        };
        Ok((Run { said, reached: answer.rounds }, answer.record))
    }

    fn switches(&self, window: &Range<u32>, visits: usize) -> Vec<Switch> {
        let mut settings = self.gate.0.clone();
        let is_shut =
            |&&site: &&Id| !self.parts.takes_any_shortcut && Some(site) != self.parts.shortcut;
        let shortcuts = self.shortcuts.iter().filter(is_shut);
        let turns = self.turns.iter().filter(|_| self.parts.skips_the_turn);
        let yeses = self.yeses.iter().filter(|_| self.parts.skips_the_yes);
        shortcuts
            .chain(turns)
            .chain(yeses)
            .for_each(|&site| *settings.entry(site).or_default() |= NEVER_RUNS);
        settings.extend([
            (FIRST_ROUND, window.start as usize),
            (ROUNDS_END, window.end as usize),
            (VISITS_TO_RECORD, visits),
            (MORE_ITEMS, self.sees_whole_lists.into()),
        ]);
        settings.into_iter().map(|(site, alternative)| Switch { site, alternative }).collect()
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

    /// Those of `candidates` that don't say no, with what they say. It runs a whole window of rounds at
    /// once, and halves any window that doesn't say no.
    pub(crate) fn sweep(&mut self, case: &Case, candidates: &[u32]) -> Asked<Vec<(u32, Said)>> {
        let mut windows = self.windows_over(candidates, &[]);
        let mut found = Vec::new();
        while let Some(window) = windows.pop() {
            if window.is_empty() {
                continue;
            }
            let Run { said, reached } = self.run(case, window.clone())?;
            let ends_promptly = self.prompt_ends >= Some(PROMPT_ENDS_TO_TRUST);
            match said {
                Said::No if reached >= window.end || window.len() == 1 => {}
                _ if window.len() == 1 => {
                    found.push((window.start, said));
                    if found.len() == 1 && !ends_promptly && !self.last_found.is_empty() {
                        let later = candidates.partition_point(|&round| round < window.end);
                        windows =
                            self.windows_over(&candidates[later..], &self.guesses(window.start));
                    }
                }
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
        if found.len() > 1 {
            self.last_found = found.iter().map(|&(round, _)| round).collect();
        }
        Ok(found)
    }

    /// The rounds that likely say yes, now that `first` has. Sweeps mostly differ by one groove that has
    /// moved, which moves the yes of every rotation by the same number of rounds.
    fn guesses(&self, first: u32) -> Vec<u32> {
        self.last_found.iter().map(|round| round - self.last_found[0] + first).collect()
    }

    /// As few as will do, the first at the end. Each of `singles` is a window by itself.
    fn windows_over(&self, rounds: &[u32], singles: &[u32]) -> Vec<Range<u32>> {
        let is_alone = |round: &u32| self.runs_each_alone || singles.contains(round);
        let stretches = rounds
            .chunk_by(|round, next| *next == round + 1 && !is_alone(round) && !is_alone(next));
        stretches.rev().map(|stretch| stretch[0]..stretch[stretch.len() - 1] + 1).collect()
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
