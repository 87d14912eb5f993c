//! Takes a wrong solution apart as a tutor would, and judges each [`Step`] of it alone. **Internal to
//! keyfit:** any release may change it.
//!
//! From answers alone, two faults hide each other. But nearly every solution has a *search loop*, whose
//! body tries one placement. One pass through that body is a *round*. With a gate at the top of the
//! body, the learner's own code answers for any single round, whatever it uses to do so.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `probes` | Writes a copy that can be recorded, and of which any part can be left out |
//! | 2 | `search` | Learns from records which loop that is, and sets the gate, through which `rounds` then asks |
//! | 3 | `method` | Tells a wrong method from a slip |
//! | 4 | `survey` | Learns the placement of each round, from keys with one bump and locks with one groove |
//! | 5 | `judge` | Gives each step its verdict, at several sizes |
//! | 6 | `account` | Makes sure that the verdicts and the findings agree |
//! | 7 | `marks`, `replay`, `watch` | Choose the lines to mark, say what happened there, and lay out whole runs |
//! | 8 | `plan` | Tells the search for a fix which lines are which step |
//!
//! The same probes serve `pieces`, for a file that is unfinished, and `review`, for one that has passed.

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod account;
mod exercises;
mod geometry;
mod judge;
mod marks;
mod method;
mod pieces;
mod plan;
mod probes;
mod record;
mod replay;
mod review;
mod rounds;
mod scene;
mod search;
mod sheet;
mod specimens;
mod step;
mod survey;
#[cfg(test)]
mod tests;
mod value;
mod verdict;
mod watch;

use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Clock, Outcome};
use keyfit_source::{SOLUTION, SourceCode};

pub use account::{Opened, Steps};
pub use exercises::exercises;
pub use geometry::Sides;
pub use marks::first_few;
pub use pieces::{Got, Miss, PIECES, Piece, Pieces, State, judge_pieces};
pub use plan::Plan;
use probes::Probes;
pub use review::{Change, Review, SearchKind, review};
use rounds::{Parts, Rounds};
pub use scene::{Counter, NamedCell, Scene, Span};
use search::Search;
use sheet::Sheet;
pub use step::Step;
pub use value::Value;
pub use verdict::{Evidence, Fault, Judged, Method, Verdict};
pub use watch::{Moment, Start, Touch, Watch};

/// `outcome` has findings. It is from a check of `source`, or of the code that `source` is an edit of.
pub fn judge_steps(
    source: &SourceCode,
    outcome: &Outcome,
    workshop: &mut impl Workshop,
    clock: &dyn Clock,
    wants_watches: bool,
) -> Steps {
    // The steps are judged by their answers, and those were all right.
    let tree = source.tree().filter(|_| !outcome.is_only_slow());
    let Some(tree) = tree.filter(|tree| tree.function_named(SOLUTION).is_some()) else {
        return Steps::default();
    };
    let start = clock.now();
    let steps = Probes::write(source.language, &tree).and_then(|probes| {
        let mut trial = workshop.build_trial(&probes.text).ok()?;
        let rounds = &mut Rounds::new(&mut trial, &probes, Stopwatch::of_work(clock));
        Some(judge_all(&probes, rounds, outcome, wants_watches))
    });
    Steps { took: Some(clock.now() - start), ..steps.unwrap_or_default() }
}

/// What has been shown when the work is spent stands, and the rest stays unknown.
fn judge_all(
    probes: &Probes<'_>,
    rounds: &mut Rounds<'_>,
    outcome: &Outcome,
    wants_watches: bool,
) -> Steps {
    let Ok(search) = Search::learn(probes, rounds, outcome) else {
        return Steps { is_cut_short: true, ..Steps::default() };
    };
    let lacks_a_search = search.is_too_shallow()
        && matches!(rounds.with(Parts::all(), method::finds_moved_keys), Ok(false));
    let mut sheet = Sheet::new(&search);
    let is_cut_short = judge::all(rounds, &mut sheet, outcome).is_err();
    let steps = account::settle(sheet, rounds, outcome);
    let watches = wants_watches.then(|| account::watches(&search, rounds, &steps, outcome));
    Steps { is_cut_short, lacks_a_search, watches: watches.unwrap_or_default(), ..steps }
}
