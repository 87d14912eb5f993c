//! Measures how the time of a slow solution grows with the size of its input.

use std::time::Duration;

use crate::cases::{Generator, Random, crowded};
use crate::examiner::Examiner;
use crate::solution::Stopped;
use crate::{Case, Growth};

const SIDES: [usize; 7] = [3, 4, 6, 8, 10, 13, 16];

/// For one size. No larger one is tried after a size has taken a quarter of it.
const LIMIT: Duration = Duration::from_secs(2);

/// On cases like `too_slow`, since some solutions are slow only with many grooves.
pub(crate) fn measure(examiner: &mut Examiner<'_>, too_slow: &Case) -> Result<Growth, Stopped> {
    let is_crowded = 2 * too_slow.grooves().len() > too_slow.lock_side().pow(2);
    let case = |side| {
        if is_crowded {
            crowded(side)
        } else {
            Generator::Slow.generate(side, side, &mut Random::new(0))
        }
    };
    let (limit, mut times) = (LIMIT.min(examiner.settings.limit), Vec::new());
    // The first run starts a new process.
    if examiner.time_of(&case(SIDES[0]), limit)?.is_some() {
        for side in SIDES {
            let Some(time) = examiner.time_of(&case(side), limit)? else { break };
            times.push((side, time));
            if time > limit / 4 {
                break;
            }
        }
    }
    Ok(Growth(times))
}
