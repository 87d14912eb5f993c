//! The slide. Without a working test its placements can't be seen, but they can be counted.

use super::bench::{Bench, Frame, Way};
use super::makers::SIZES;
use super::{Got, Miss, Piece, State, is_empty};
use crate::Step;
use crate::probes::{Id, Probe};
use crate::rounds::Asked;

/// It counts the calls of `test`, or of an empty function that stands in for a test.
pub(super) fn judge(bench: &mut Bench<'_>, test: &Piece) -> Asked<Piece> {
    let probes = bench.probes;
    let stand_ins = bench.calls.all.iter().filter(|it| is_empty(it.function) && it.numbers() >= 2);
    let names: Vec<&str> = stand_ins
        .filter_map(|it| it.function.function_name())
        .chain(test.function.as_deref())
        .collect();
    let starts_the_test = |&site: &Id| {
        probes.is(site, Probe::Pass)
            && probes.node(site).function_name().is_some_and(|it| names.contains(&it))
    };
    let starts: Vec<Id> = probes.all().filter(starts_the_test).collect();
    for sides in &SIZES[..3] {
        // No count rules it out, and a search that only tries to cover the grooves has nothing to try.
        let case = sides.case(&sides.key_cells(), &[(0, 0), (sides.lock - 1, sides.lock - 1)]);
        let ran = bench.run(&Way::SOLUTION, &Frame::narrowest(case))?;
        let start = starts.iter().copied().max_by_key(|&site| ran.record.visits(site));
        let calls = start.map_or(0, |site| ran.record.visits(site));
        let needed = 4 * sides.offsets().len().pow(2) as u32;
        let names_the_test = bench.calls.solution.walk().any(|it| it.is_call_of(&names));
        if ran.crash().is_some() && names_the_test {
            // It may be waiting for another piece.
            return Ok(Piece { state: State::Unclear, ..Piece::missing(Step::Slide) });
        } else if calls <= 4 || ran.crash().is_some() {
            // One call for each rotation is no slide yet.
            return Ok(Piece::missing(Step::Slide));
        } else if calls < needed {
            let calls_it = |&site: &Id| start.is_some_and(|it| probes.callees(site).contains(&it));
            let loops = probes.all().filter(calls_it).flat_map(|site| probes.node(site).loops());
            let lines = loops.filter_map(|it| bench.line_of(it)).collect();
            let call = start.and_then(|it| probes.node(it).function_name()).unwrap_or("").into();
            let miss = Miss {
                lines,
                call,
                case,
                placement: None,
                got: Got::TooFewCalls { calls, needed },
            };
            return Ok(Piece {
                state: State::Wrong(Box::new(miss)),
                ..Piece::missing(Step::Slide)
            });
        }
    }
    Ok(Piece { state: State::Done, ..Piece::missing(Step::Slide) })
}
