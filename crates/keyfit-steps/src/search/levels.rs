//! Finds the loops of the search, by how their passes grow with the sides.
//!
//! The loop over the turns goes round a few times whatever the sides are. The slide has two dimensions:
//! two loops that grow with the sides, or one that grows with their square. What grows further in goes
//! over cells.

use keyfit_check::cases::Random;
use keyfit_check::{Case, Outcome};
use keyfit_source::syntax::Role;

use super::Search;
use super::baseline::{Like, shut_case};
use crate::Sides;
use crate::probes::{Id, Probe, Probes};
use crate::record::Record;
use crate::rounds::{ALL, Asked, Gate, NONE, Parts, Recorded, Rounds, Said};

/// The poses, with the mirrored ones. A loop with more passes slides, even if their number is fixed.
const MOST_TURNS: f64 = 8.0;

/// From the baseline's sides to the larger ones, a row of offsets grows by about half, and so all of them
/// by about 1.5² = 2.25. A short row may grow faster than that.
const LEAST_GROWTH_OF_A_SQUARE: f64 = 1.7;
const LEAST_PASSES_OF_A_SQUARE: f64 = 16.0;

/// Enough of a record to hold one row of offsets.
const VISITS_OF_A_ROW: usize = 20;

/// How many accepted cases are tried on single rounds.
const CASES_FOR_A_ROUND: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) pass: Id,
    /// Each time that it is entered, on the baseline's case.
    pub(crate) passes: u32,
    /// Of the slide. A loop over the turns has none.
    pub(crate) dimensions: u32,
}

/// From the start of `solution` to `site`. A function is taken to be called from where it mostly is.
pub(super) fn path_to(probes: &Probes<'_>, record: &Record, site: Id) -> Vec<Id> {
    let mut path = vec![site];
    loop {
        let inner = path[path.len() - 1];
        let calls_it = |&outer: &Id| {
            let is_recursive = || probes.beneath(inner).contains(&outer);
            !probes.is(outer, Probe::Condition)
                && probes.callees(outer).contains(&inner)
                && record.has_run(outer)
                && !is_recursive()
        };
        let caller = || probes.all().filter(calls_it).max_by_key(|&outer| record.visits(outer));
        match probes.site(inner).within.or_else(caller) {
            Some(outer) => path.push(outer),
            None => break,
        }
    }
    path.reverse();
    path
}

/// The path with the most loops on it, and of those the one that is taken most often.
pub(super) fn deepest_path(probes: &Probes<'_>, record: &Record) -> Vec<Id> {
    let passes = probes.of_kind(Probe::Pass).filter(|&site| record.has_run(site));
    let weight = |path: &Vec<Id>| {
        let loops: Vec<Id> = path.iter().copied().filter(|&site| probes.repeats(site)).collect();
        // A comprehension or a lambda has no probe, but is a loop too.
        let hides_a_loop = path.last().is_some_and(|&pass| has_unseen_loops(probes, pass));
        (loops.len() + usize::from(hides_a_loop), loops.last().map(|&pass| record.visits(pass)))
    };
    passes.map(|pass| path_to(probes, record, pass)).max_by_key(weight).unwrap_or_default()
}

fn has_unseen_loops(probes: &Probes<'_>, pass: Id) -> bool {
    let code = probes.node(pass);
    let tree = code.tree;
    let body = code.body().unwrap_or(code);
    let called = body.walk().flat_map(|word| tree.functions_called_by(word.text()));
    let mut nodes =
        body.walk().chain(called.filter(|it| it.body().is_none()).flat_map(|it| it.walk().skip(1)));
    nodes.any(|it| {
        it != code && matches!(it.role(), Role::Lambda | Role::Comprehension | Role::Slice)
    })
}

impl Search<'_> {
    pub(super) fn measure_levels(&mut self, rounds: &mut Rounds<'_>) -> Asked<()> {
        let small = self.baseline.case;
        let Sides { key, lock } = Sides::of(&small);
        let like = if small.bumps().len() == small.grooves().len() {
            Like::InItsCounts
        } else {
            Like::None
        };
        let larger = |key, lock| shut_case(Sides { key, lock }, &mut Random::new(0), like);
        let mut large = larger(if key == lock { key + 2 } else { key + 1 }, lock + 2);
        // Code that can't take a larger key may still take a larger lock.
        rounds.set_gate(Gate::shutting(
            self.path.iter().copied().filter(|&it| self.probes.repeats(it)).take(1),
        ));
        if key < lock
            && matches!(
                rounds.record(&large, NONE, 1)?,
                Recorded { said: Said::Crash { .. }, is_out_of_fuel: false, .. }
            )
        {
            large = larger(key, lock + 3);
        }

        let mut dimensions_left = 2;
        for pass in self.path.iter().copied().filter(|&site| self.probes.repeats(site)) {
            let (usual, few) = passes_of(self.probes, rounds, pass, &small)?;
            let (_, many) = passes_of(self.probes, rounds, pass, &large)?;
            let is_a_square =
                few >= LEAST_PASSES_OF_A_SQUARE && many >= few * LEAST_GROWTH_OF_A_SQUARE;
            let dimensions = match many <= few && few <= MOST_TURNS {
                true => 0,
                false => 1 + u32::from(is_a_square),
            };
            let has_turned = self.levels.iter().any(|level| level.dimensions == 0);
            if dimensions > dimensions_left || (dimensions_left == 0 && has_turned) {
                break;
            }
            dimensions_left -= dimensions;
            self.levels.push(Level { pass, passes: usual.round() as u32, dimensions });
        }
        Ok(())
    }

    /// The round is the innermost level of which one pass tries a whole placement.
    pub(super) fn choose_the_round(
        &mut self,
        rounds: &mut Rounds<'_>,
        outcome: &Outcome,
    ) -> Asked<()> {
        for depth in (1..=self.levels.len()).rev() {
            let dimensions: u32 = self.levels[..depth].iter().map(|level| level.dimensions).sum();
            let pass = self.levels[depth - 1].pass;
            let goes_over_cells = self.has_loops_within(pass);
            self.rounds = if goes_over_cells { self.copies_of(pass, depth) } else { vec![pass] };
            let is_surely_one = dimensions == 2 && goes_over_cells;
            if dimensions > 0
                && self.set_the_gate(rounds)?
                && rounds
                    .with(Parts::default(), |it| is_shut_off(it, outcome, &self.baseline.case))?
                && (is_surely_one
                    || rounds.with(Parts::default(), |it| one_round_accepts(it, outcome))?)
            {
                self.levels.truncate(depth);
                return Ok(());
            }
            // A level further out would try many placements in each pass, unless this one goes round about
            // once. A loop over rows does that if the first row mostly rejects the placement.
            if is_surely_one && self.levels[depth - 1].passes != 1 {
                self.levels.truncate(depth);
                break;
            }
        }
        (self.rounds, self.carried) = Default::default();
        rounds.set_gate(Gate::new());
        Ok(())
    }

    pub(crate) fn has_loops_within(&self, pass: Id) -> bool {
        let is_a_loop = |site: Id| {
            let is_a_pass = self.probes.is(site, Probe::Pass);
            (site != pass && self.probes.repeats(site))
                || (is_a_pass && has_unseen_loops(self.probes, site))
        };
        self.probes.beneath(pass).into_iter().any(is_a_loop)
    }

    /// `pass`, and each other that is as deep and runs about as often.
    fn copies_of(&self, pass: Id, depth: usize) -> Vec<Id> {
        let Self { probes, .. } = *self;
        let record = &self.baseline.record;
        let is_a_copy = |&other: &Id| {
            let depth_of = |site| {
                path_to(probes, record, site).into_iter().filter(|&it| probes.repeats(it)).count()
            };
            let [mine, its] = [pass, other].map(|site| record.visits(site));
            probes.repeats(other)
                && mine.max(its) < 2 * mine.min(its)
                && self.has_loops_within(other)
                && depth_of(other) == depth
        };
        probes.all().filter(is_a_copy).collect()
    }
}

/// How often a loop goes round when it is entered: on average, and at most. Its body is left out if it can be, so that
/// no yes ends it early.
fn passes_of(
    probes: &Probes<'_>,
    rounds: &mut Rounds<'_>,
    pass: Id,
    case: &Case,
) -> Asked<(f64, f64)> {
    let site = probes.site(pass);
    rounds.set_gate(Gate::shutting([pass]));
    let steps_by_itself = site.can_skip && !site.node.is(Role::While);
    let mut run = rounds.record(case, if steps_by_itself { NONE } else { ALL }, VISITS_OF_A_ROW)?;
    if matches!(run.said, Said::Crash { .. }) && steps_by_itself && run.is_out_of_fuel {
        run = rounds.record(case, ALL, VISITS_OF_A_ROW)?;
    }
    let entries = site.within.map_or(1, |outer| run.record.visits(outer).max(1));
    let average = f64::from(run.record.visits(pass)) / f64::from(entries);
    // A counter that is never put back lets the loop run only the first time.
    let after_the_first_entry =
        run.record.events.split(|event| Some(event.site) == site.within).nth(1);
    let at_first = after_the_first_entry
        .map_or(0, |events| events.iter().filter(|it| it.site == pass).count());
    Ok((average, average.max(at_first as f64)))
}

/// Whether the gate keeps a fit from being found. It doesn't if the test itself has had to be carried.
fn is_shut_off(rounds: &mut Rounds<'_>, outcome: &Outcome, shut: &Case) -> Asked<bool> {
    // A shortcut may accept a lock with no groove or with one, and needs no round for that.
    let accepted = outcome.accepted().filter(|case| case.grooves().len() > 1);
    let mut answers = Vec::new();
    for case in accepted.take(CASES_FOR_A_ROUND) {
        answers.push(rounds.run(case, NONE)?.said);
    }
    let finds_each = !answers.is_empty() && answers.iter().all(|&said| said == Said::Yes);
    // Code that accepts a shut case too has not found anything.
    Ok(!finds_each || rounds.run(shut, NONE)?.said == Said::Yes)
}

/// Whether a single round accepts a case with grooves in several rows and columns. A single pass of a loop
/// over cells or rows can't.
fn one_round_accepts(rounds: &mut Rounds<'_>, outcome: &Outcome) -> Asked<bool> {
    let is_telling = |case: &&Case| {
        let grooves = case.grooves();
        let is_spread =
            grooves.iter().any(|&(row, col)| row != grooves[0].0 && col != grooves[0].1);
        is_spread && case.opens()
    };
    for case in outcome.accepted().filter(is_telling).take(CASES_FOR_A_ROUND) {
        let without = rounds.run(case, NONE)?;
        let all: Vec<u32> = (0..without.reached).collect();
        if without.said == Said::No && !rounds.accepting(case, &all)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}
