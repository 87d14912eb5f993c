//! Takes a wrong solution apart as a tutor would, and judges each [`Step`] of it alone. **Internal to
//! keyfit:** any release may change it.
//!
//! From answers alone, two faults hide each other. But nearly every solution has a *search loop*, whose
//! body tries one placement. One pass through that body is a *round*. With a gate at the top of the
//! body, the learner's own code answers for any single round, whatever it uses to do so.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `anatomy` | Reads the code for the search loop, and for the lines of each step |
//! | 2 | `gates` | Writes the copy with the gate, which `rounds` then asks |
//! | 3 | `survey` | Learns the placement of each round, from keys with one bump and locks with one groove |
//! | 4 | `judge` | Gives each step its verdict, at several sizes |
//! | 5 | `method` | Tells a wrong method from a slip |
//! | 6 | `account` | Makes sure that the verdicts and the findings agree |
//! | 7 | `plan` | Tells the search for a fix where to edit, and on which cases to try each step |

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod account;
mod anatomy;
mod exercise;
mod gates;
mod geometry;
mod judge;
mod method;
mod plan;
mod rounds;
mod sheet;
mod specimens;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

use std::collections::BTreeSet;

use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Clock, Outcome, Settings};
use keyfit_source::syntax::Tree;
use keyfit_source::{SOLUTION, SourceCode};

pub use account::Steps;
use anatomy::Anatomy;
pub use exercise::Exercise;
use gates::Gated;
pub use geometry::Sides;
pub use plan::{Plan, Task};
use rounds::Rounds;
use sheet::Sheet;
pub use verdict::{Evidence, Fault, Judged, Method, Replay, Step, Verdict};

/// `outcome` is from a check of `source`, and has findings.
pub fn judge_steps(
    source: &SourceCode,
    outcome: &Outcome,
    workshop: &mut impl Workshop,
    clock: &dyn Clock,
    settings: &Settings,
) -> Steps {
    // The steps are judged by their answers, and those were all right.
    let Some(tree) = parse(source).filter(|_| !outcome.is_only_slow()) else {
        return Steps::default();
    };
    let start = clock.now();
    let anatomy = Anatomy::of(&tree);
    let mut sheet = Sheet::new(&anatomy);
    if !method::judge_by_reading(&mut sheet, outcome) {
        // What has been shown when the time is up stands, and the rest stays unknown.
        with_rounds(
            source,
            &tree,
            &anatomy,
            workshop,
            Stopwatch::new(clock, settings.budget),
            |rounds| {
                let _ = judge::all(rounds, &mut sheet, outcome);
                judge::set_exercises(rounds, &mut sheet);
            },
        );
    }
    Steps { took: Some(clock.now() - start), ..account::settle(sheet, outcome) }
}

/// The steps that are still blamed in an edited copy of the code that `outcome` is from. `None` if it
/// can't be judged to the end, or shows no placement.
pub fn blamed_in(
    edited: &SourceCode,
    outcome: &Outcome,
    workshop: &mut impl Workshop,
    stopwatch: Stopwatch<'_>,
) -> Option<BTreeSet<Step>> {
    let tree = parse(edited)?;
    let anatomy = Anatomy::of(&tree);
    let mut sheet = Sheet::new(&anatomy);
    let judge = |rounds: &mut Rounds<'_>| judge::all(rounds, &mut sheet, outcome);
    with_rounds(edited, &tree, &anatomy, workshop, stopwatch, judge)?.ok()?;
    let shows_placements = sheet.coverage.iter().any(|coverage| !coverage.tried.is_empty());
    shows_placements.then(|| sheet.blamed.into_keys().collect())
}

/// `None` if the copy with the gate can't be built.
fn with_rounds<T>(
    source: &SourceCode,
    tree: &Tree,
    anatomy: &Anatomy<'_>,
    workshop: &mut impl Workshop,
    stopwatch: Stopwatch<'_>,
    work: impl FnOnce(&mut Rounds<'_>) -> T,
) -> Option<T> {
    let gated = Gated::write(source.language, tree, anatomy)?;
    let mut trial = workshop.build_trial(&gated.text).ok()?;
    Some(work(&mut Rounds::new(&mut trial, &gated, anatomy.shortcuts.len(), stopwatch)))
}

/// For a solution that can't be run again: the lines of the steps that the causes point to.
pub fn point_at_steps(source: &SourceCode, outcome: &Outcome) -> Steps {
    let Some(tree) = parse(source) else { return Steps::default() };
    let anatomy = Anatomy::of(&tree);
    let mut sheet = Sheet::new(&anatomy);
    method::judge_by_reading(&mut sheet, outcome);
    account::settle(sheet, outcome)
}

/// `None` unless all of it is understood, and it defines `solution` itself.
fn parse(source: &SourceCode) -> Option<Tree> {
    source.tree().filter(|tree| tree.function_named(SOLUTION).is_some())
}
