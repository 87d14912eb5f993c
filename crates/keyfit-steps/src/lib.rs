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
//! | 7 | `marks` | Chooses the lines to mark |
//! | 8 | `plan` | Tells the search for a fix where to edit first, and on which cases to try each step |

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod account;
mod exercise;
mod geometry;
mod judge;
mod marks;
mod method;
mod plan;
mod probes;
mod record;
mod rounds;
mod search;
mod sheet;
mod specimens;
mod survey;
#[cfg(test)]
mod tests;
mod value;
mod verdict;

use keyfit_check::stopwatch::Stopwatch;
use keyfit_check::workshop::Workshop;
use keyfit_check::{Clock, Outcome};
use keyfit_source::{SOLUTION, SourceCode};

pub use account::Steps;
pub use exercise::Exercise;
pub use geometry::Sides;
pub use marks::first_few;
pub use plan::{Plan, Task};
use probes::Probes;
use rounds::Rounds;
use search::Search;
use sheet::Sheet;
pub use verdict::{Evidence, Fault, Judged, Method, Replay, Step, Verdict};

/// `outcome` has findings. It is from a check of `source`, or of the code that `source` is an edit of.
pub fn judge_steps(
    source: &SourceCode,
    outcome: &Outcome,
    workshop: &mut impl Workshop,
    clock: &dyn Clock,
) -> Steps {
    // The steps are judged by their answers, and those were all right.
    let tree = source.tree().filter(|_| !outcome.is_only_slow());
    let Some(tree) = tree.filter(|tree| tree.function_named(SOLUTION).is_some()) else {
        return Steps::default();
    };
    let start = clock.now();
    let steps = Probes::write(source.language, &tree).and_then(|probes| {
        if std::env::var("DUMP").is_ok() { eprintln!("{}", probes.text); }
        let mut trial = workshop.build_trial(&probes.text).inspect_err(|e| eprintln!("DBG unbuilt {:?}", e.lines.iter().map(|&l| probes.text.lines().nth(l - 1)).collect::<Vec<_>>())).ok()?;
        let rounds = &mut Rounds::new(&mut trial, &probes, Stopwatch::of_work(clock));
        Some(judge_all(&probes, rounds, outcome))
    });
    Steps { took: Some(clock.now() - start), ..steps.unwrap_or_default() }
}

/// What has been shown when the work is spent stands, and the rest stays unknown.
fn judge_all(probes: &Probes<'_>, rounds: &mut Rounds<'_>, outcome: &Outcome) -> Steps {
    let Ok(search) = Search::learn(probes, rounds, outcome) else {
        eprintln!("DBG cut in learn");
        return Steps { is_cut_short: true, ..Steps::default() };
    };
    eprintln!("DBG said {:?} sides {:?} path {:?} levels {:?} rounds {:?} carried {:?} turns {:?} shortcuts {:?} held {} parts {:?}", search.baseline.said, search.baseline.case.key_side(), search.lines_of(search.path.iter().copied().filter(|&s| probes.is(s, probes::Probe::Pass))), search.levels.iter().map(|l| (probes.line(l.pass), l.passes, l.dimensions)).collect::<Vec<_>>(), search.lines_of(search.rounds.clone()), search.lines_of(search.carried.clone()), search.lines_of(rounds.turns.clone()), search.lines_of(rounds.shortcuts.clone()), search.poses_held().len(), search.parts.iter().map(|(s, p)| (s, search.lines_of(p.clone()))).collect::<Vec<_>>());
    let mut sheet = Sheet::new(&search);
    let is_cut_short = judge::all(rounds, &mut sheet, outcome).is_err();
    eprintln!("DBG cut {is_cut_short} {:?}", sheet.blamed.values().map(|j| (j.step, j.evidence.as_ref().map(|e| format!("{:?}", e.fault).chars().take(40).collect::<String>()))).collect::<Vec<_>>());
    judge::set_exercises(rounds, &mut sheet);
    Steps { is_cut_short, ..account::settle(sheet, rounds, outcome) }
}
