//! Gives each step its verdict. A module for each step has the rule, and the reason that it is safe.

mod restore;
mod setup;
mod shortcut;
mod slide;
mod test;
mod turn;

use std::collections::BTreeSet;

use keyfit::Placement;
use keyfit_check::{Case, Outcome, Reply};

use crate::probes::Id;
use crate::rounds::{Asked, NONE, Parts, Rounds, Said};
use crate::sheet::Sheet;
use crate::survey::{Round, Survey};
use crate::{Evidence, Fault, Scene, Sides, Step, method};

/// M = N and M < N, an odd and an even key, and a lock of more than twice the key's side.
const SIZES: [Sides; 4] = [
    Sides { key: 3, lock: 3 },
    Sides { key: 3, lock: 4 },
    Sides { key: 4, lock: 5 },
    Sides { key: 3, lock: 7 },
];

/// The sizes of the findings are surveyed too, up to this side of the lock.
const LARGEST_LOCK: usize = 9;

/// Of each finding, this many of the smallest failures are looked into.
const FAILURES_EACH: usize = 6;

/// What the rules for the steps share at one size.
struct Judge<'j, 'r, 's> {
    rounds: &'j mut Rounds<'r>,
    sheet: &'j mut Sheet<'s>,
    survey: Survey,
    /// The failing cases of this size. A lock without grooves is left to the shortcut.
    failures: Vec<Case>,
}

pub(crate) fn all(rounds: &mut Rounds<'_>, sheet: &mut Sheet<'_>, outcome: &Outcome) -> Asked<()> {
    let failures = failures(outcome);
    let is_fixed = !sheet.search.rounds.is_empty() && has_fixed_rounds(rounds)?;
    // Without the loops of a search, what looks like a shortcut may be the method itself.
    let is_repeated = |&site: &Id| sheet.search.probes.node(site).loops().next().is_some();
    let comes_before_a_search =
        sheet.search.depth() >= 4 && !rounds.shortcuts.iter().any(is_repeated);
    let takes_any_shortcut = sheet.search.rounds.is_empty() && !comes_before_a_search;
    let parts = Parts { takes_any_shortcut, ..Parts::default() };
    if rounds.with(parts, |rounds| method::judge(rounds, sheet, outcome, is_fixed))? {
        return Ok(());
    }
    shortcut::judge(rounds, sheet, outcome, &failures)?;
    if !is_fixed {
        turn::judge_by_the_record(sheet);
        return turn::rule_in_or_out(rounds, sheet, &failures);
    }
    let own_sizes = outcome.findings.iter().map(|finding| Sides::of(&finding.case));
    let sizes: BTreeSet<Sides> =
        own_sizes.filter(|sides| sides.lock <= LARGEST_LOCK).chain(SIZES).collect();
    let has_crashed =
        outcome.findings.iter().any(|finding| matches!(finding.reply, Reply::Crash { .. }));
    let has_a_wrong_yes = outcome.accepted().any(|case| !Reply::Answer(true).is_right_for(case));
    for sides in sizes {
        // A run for each round would take too long there.
        if rounds.runs_each_alone && sides.lock > SIZES[1].lock {
            break;
        }
        let Some(count) = setup::count_rounds(rounds, sheet, sides, has_crashed)? else {
            continue;
        };
        let is_wanted = |case: &Case| Sides::of(case) == sides && case.has_grooves();
        let failures: Vec<Case> = failures.iter().copied().filter(is_wanted).collect();
        restore::look_before_the_survey(rounds, sheet, sides, count)?;
        let survey = Survey::take(rounds, sides, count, &failures)?;
        // One bump seems to land in two places if the test is too lenient, or if a round tries several
        // placements. A lenient test would have said yes wrongly, so it is the rounds that are misread.
        if !has_a_wrong_yes && survey.rounds.values().any(Round::puts_one_bump_in_two_places) {
            sheet.suspect(Step::Slide, None);
            return Ok(());
        }
        let shows_nothing = survey.rounds.is_empty();
        Judge { rounds, sheet, survey, failures }.each_step()?;
        // A test that hides every placement will hide them at the larger sizes too.
        if shows_nothing && sides.key < sides.lock && sheet.has_evidence(Step::Test) {
            break;
        }
    }
    turn::judge_by_the_record(sheet);
    test::judge_large_failures(rounds, sheet, &failures)
}

/// Those that gave a wrong answer or crashed, the smallest first.
fn failures(outcome: &Outcome) -> Vec<Case> {
    let answered = outcome.findings.iter().filter(|finding| !finding.reply.is_timeout());
    let cases = answered
        .flat_map(|finding| finding.failures.iter().take(FAILURES_EACH).chain([&finding.case]));
    cases.copied().collect::<BTreeSet<_>>().into_iter().collect()
}

/// Whether the number of rounds depends on the sizes alone. It doesn't where a bump is lined up with
/// a groove, or a grid is cropped.
fn has_fixed_rounds(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let sides = SIZES[0];
    let sparse = rounds.run(&sides.case(&[(1, 1)], &[(1, 1)]), NONE)?;
    let spread =
        rounds.run(&sides.case(&[(0, 0), (0, 2), (2, 1), (2, 2)], &[(0, 0), (2, 1)]), NONE)?;
    let crashes = matches!(sparse.said, Said::Crash { .. });
    Ok(sparse == spread && (sparse.reached > 0 || crashes))
}

impl Judge<'_, '_, '_> {
    fn each_step(mut self) -> Asked<()> {
        if restore::judge(&mut self)? && !self.rounds.runs_each_alone {
            self.rounds.runs_each_alone = true;
            self.survey_again()?;
        }
        let usual = self.rounds.parts;
        let poses = turn::judge(&mut self)?;
        test::judge(&mut self, &poses)?;
        slide::judge(&mut self, &poses)?;
        setup::judge(&mut self, &poses);
        self.rounds.parts = usual;
        Ok(())
    }

    fn survey_again(&mut self) -> Asked<()> {
        self.survey =
            Survey::take(self.rounds, self.survey.sides, self.survey.count, &self.failures)?;
        Ok(())
    }

    /// From now on at this size, the key stays as it was given.
    fn leave_out_the_turn(&mut self) -> Asked<()> {
        self.rounds.parts = Parts { skips_the_turn: true, ..Parts::default() };
        self.survey_again()
    }

    fn passes(&mut self, step: Step) {
        self.sheet.passes(step, self.survey.sides);
    }

    /// `round` is the one that goes wrong, if any does.
    fn evidence(
        &self,
        fault: Fault,
        case: Case,
        placement: Option<Placement>,
        round: Option<u32>,
    ) -> Evidence {
        let placed = self.survey.placed(&self.survey.poses());
        Evidence { placement, round, placed, ..Evidence::plain(fault, case) }
    }
}

impl Evidence {
    /// With no placement to show.
    pub(crate) fn plain(fault: Fault, case: Case) -> Self {
        Self {
            fault,
            case,
            placement: None,
            scene: Scene::default(),
            placed: Vec::new(),
            round: None,
        }
    }
}
