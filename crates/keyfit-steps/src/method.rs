//! Tells a wrong method from a slip. Answers alone can't: a slide that ignores collisions answers as a
//! search for the grooves' pattern does. So each method needs both its shape of code, and its behaviour.

use keyfit::internal::Pose;
use keyfit_check::cases::Random;
use keyfit_check::diagnosis::Cause;
use keyfit_check::{Case, Outcome, Reply};

use crate::anatomy::{Anatomy, Lines};
use crate::geometry::Cell;
use crate::rounds::{ALL, Asked, NONE, Rounds, Said};
use crate::sheet::Sheet;
use crate::specimens::{self, Flaws};
use crate::{Evidence, Fault, Method, Sides, Step};

const SIDES: Sides = Sides { key: 3, lock: 4 };

/// How many pairs of cases must agree before the answer is said not to depend on their difference.
const PAIRS: usize = 40;

/// Returns whether the method is wrong. `is_fixed`: the number of rounds depends on the sizes alone.
pub(crate) fn judge(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    outcome: &Outcome,
    is_fixed: bool,
) -> Asked<bool> {
    let method = by_running(rounds, sheet.anatomy, outcome, is_fixed)?;
    Ok(method.is_some_and(|method| blame(sheet, outcome, method)))
}

/// The same, from the findings and the text alone.
pub(crate) fn judge_by_reading(sheet: &mut Sheet<'_>, outcome: &Outcome) -> bool {
    by_reading(sheet.anatomy, outcome).is_some_and(|method| blame(sheet, outcome, method))
}

fn by_reading(anatomy: &Anatomy<'_>, outcome: &Outcome) -> Option<Method> {
    let is_constant = has_cause(outcome, |cause| matches!(cause, Cause::Always(_)));
    let accepts_too_much = outcome
        .replies
        .iter()
        .any(|(case, reply)| *reply == Reply::Answer(true) && !reply.is_right_for(case));
    let shifts_as_modelled =
        has_cause(outcome, |cause| matches!(cause, Cause::ShiftsInOwnFrame { .. }));
    if is_constant && !anatomy.compares_grids {
        Some(Method::NoTest)
    } else if shifts_as_modelled || (accepts_too_much && !anatomy.shifts.is_empty()) {
        Some(Method::ShiftsInArray)
    } else {
        None
    }
}

fn has_cause(outcome: &Outcome, is_wanted: impl Fn(Cause) -> bool) -> bool {
    outcome.findings.iter().filter_map(|finding| finding.cause).any(is_wanted)
}

fn by_running(
    rounds: &mut Rounds<'_>,
    anatomy: &Anatomy<'_>,
    outcome: &Outcome,
    is_fixed: bool,
) -> Asked<Option<Method>> {
    if anatomy.has_slide {
        let crops = !is_fixed
            && shrinks_with_the_grooves(rounds)?
            && ignores(rounds, where_the_grooves_are)?;
        return Ok(crops.then_some(Method::Rectangle));
    }
    // A slide that was not recognised as one may have this slip.
    if has_cause(outcome, |cause| cause == Cause::CollisionsIgnored) {
        return Ok(None);
    }
    Ok(if ignores(rounds, all_but_the_counts)? {
        Some(Method::Counts)
    } else if ignores(rounds, where_the_grooves_are)? {
        Some(Method::WholeShapes)
    } else {
        never_slides(rounds)?.then_some(Method::NoSlide)
    })
}

/// The larger the rectangle around the grooves, the fewer places the key has for it.
fn shrinks_with_the_grooves(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let mut count =
        |grooves: &[Cell]| Ok(rounds.run(&SIDES.case(&SIDES.key_cells(), grooves), NONE)?.reached);
    Ok(count(&[(0, 0), (2, 2)])? < count(&[(0, 0), (0, 1)])?)
}

/// Whether the answer stays the same when a case is varied so, though it is not the same for all cases.
fn ignores(rounds: &mut Rounds<'_>, vary: fn(&Case, &mut Random) -> Case) -> Asked<bool> {
    let (mut random, mut answers) = (Random::new(0), Vec::new());
    let mut has_met_a_difference = false;
    for flaws in Flaws::ALL_KINDS.into_iter().cycle().take(PAIRS) {
        // The grooves keep off the last row and column, so that they can be moved.
        let placement =
            random.pick(Pose::all(false)).at(-random.between(0, 1), -random.between(0, 1));
        let made =
            specimens::with_flaws(Sides { key: 3, lock: 3 }, placement, flaws, 30, &mut random);
        let Some(case) = made.map(|case| SIDES.case(&case.bumps(), &case.grooves())) else {
            continue;
        };
        let varied = vary(&case, &mut random);
        let said = rounds.run(&case, ALL)?.said;
        if said != rounds.run(&varied, ALL)?.said {
            return Ok(false);
        }
        has_met_a_difference |= case.opens() != varied.opens();
        answers.push(said);
    }
    Ok(has_met_a_difference && answers.contains(&Said::Yes) && answers.contains(&Said::No))
}

fn where_the_grooves_are(case: &Case, _: &mut Random) -> Case {
    let moved: Vec<Cell> =
        case.grooves().into_iter().map(|(row, col)| (row + 1, col + 1)).collect();
    SIDES.case(&case.bumps(), &moved)
}

fn all_but_the_counts(case: &Case, random: &mut Random) -> Case {
    let mut choose = |mut cells: Vec<Cell>, count: usize| -> Vec<Cell> {
        (0..count).map(|_| cells.swap_remove(random.below(cells.len()))).collect()
    };
    SIDES.case(
        &choose(SIDES.key_cells(), case.bumps().len()),
        &choose(SIDES.lock_cells(), case.grooves().len()),
    )
}

/// Whether it accepts a key that fits as it lies, and none that must be moved.
fn never_slides(rounds: &mut Rounds<'_>) -> Asked<bool> {
    let sides = Sides { key: 3, lock: 3 };
    let unturned = Pose::ALL[0];
    for placement in sides.placements(unturned) {
        let is_unmoved = |placement: keyfit::Placement| (placement.row, placement.col) == (0, 0);
        let cases =
            specimens::needing(sides, placement, |fit| is_unmoved(fit) != is_unmoved(placement));
        if let Some(case) = cases.last()
            && (rounds.run(case, ALL)?.said == Said::Yes) != is_unmoved(placement)
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns whether some finding shows it.
fn blame(sheet: &mut Sheet<'_>, outcome: &Outcome, method: Method) -> bool {
    let anatomy = sheet.anatomy;
    let union =
        |parts: &[&Lines]| parts.iter().flat_map(|&lines| lines).copied().collect::<Lines>();
    let slide = anatomy.lines(Step::Slide);
    let (step, lines) = match method {
        Method::ShiftsInArray if anatomy.shifts.is_empty() => {
            (Step::Slide, union(&[&slide, &anatomy.decision]))
        }
        Method::ShiftsInArray => (Step::Slide, anatomy.shifts.clone()),
        Method::NoSlide => (Step::Slide, union(&[&anatomy.turn_loop, &anatomy.decision])),
        Method::Rectangle => (Step::Test, union(&[&slide, &anatomy.decision])),
        Method::WholeShapes | Method::Counts | Method::NoTest => {
            (Step::Test, union(&[&anatomy.decision, &anatomy.comparison]))
        }
    };
    // A lost or an overlooked bump lets through what doesn't fit. That shows these methods best.
    let shows_best =
        Reply::Answer(matches!(method, Method::Rectangle | Method::ShiftsInArray | Method::Counts));
    let wrong_answers =
        outcome.findings.iter().filter(|finding| matches!(finding.reply, Reply::Answer(_)));
    let finding = wrong_answers
        .min_by_key(|finding| (!finding.case.has_grooves(), finding.reply != shows_best));
    if let Some(finding) = finding {
        // A lock without grooves is often the smallest failure, and says nothing of a method.
        let is_telling = |case: &&Case| {
            case.has_grooves() && matches!(outcome.replies.get(case), Some(Reply::Answer(_)))
        };
        let case = *[&finding.case]
            .into_iter()
            .chain(&finding.failures)
            .find(is_telling)
            .unwrap_or(&finding.case);
        let placement = finding.suspect.filter(|_| case == finding.case);
        sheet.wrong_at(
            step,
            lines,
            Evidence { placement, ..Evidence::plain(Fault::Method(method), case) },
        );
    }
    finding.is_some()
}
