//! How the time of a slow solution grows with the size of its input.

use std::time::Duration;

use crate::cases::{Generator, Random, crowded};
use crate::examiner::Examiner;
use crate::{Case, Reply};

/// The first comes twice, as its first run starts a new process.
const SIDES: [usize; 8] = [3, 3, 4, 6, 8, 10, 13, 16];

/// For one size. No larger one is tried after a size has taken a quarter of it.
const LIMIT: Duration = Duration::from_secs(2);

/// A shorter time is mostly that of asking.
const LEAST_TELLING: Duration = Duration::from_millis(5);

/// The time for a shut lock and a key as large, by their side.
#[derive(Debug, Default)]
pub struct Growth(pub Vec<(usize, Duration)>);

impl Growth {
    /// On cases like `too_slow`, since some solutions are slow only with many grooves.
    pub(crate) fn measure<E>(examiner: &mut Examiner<'_, E>, too_slow: &Case) -> Result<Self, E> {
        let is_crowded = 2 * too_slow.grooves().len() > too_slow.lock_side().pow(2);
        let (limit, mut times) = (LIMIT.min(examiner.settings.limit), Vec::new());
        for side in SIDES {
            let case = match is_crowded {
                true => crowded(side),
                false => Generator::Slow.generate(side, side, &mut Random::new(0)),
            };
            let start = examiner.clock.now();
            let Reply::Answer(_) = examiner.solution.ask(&case, limit)? else { break };
            let time = examiner.clock.now() - start;
            times.push((side, time));
            if times.len() > 1 && time > limit / 4 {
                break;
            }
        }
        Ok(Self(times.into_iter().skip(1).collect()))
    }

    /// The power of the side that the time goes by, between the last two sizes.
    pub fn power(&self) -> Option<f64> {
        let [.., (small, quick), (large, slow)] = self.0[..] else { return None };
        let power = slow.div_duration_f64(quick).ln() / (large as f64 / small as f64).ln();
        (quick >= LEAST_TELLING && slow > quick).then_some(power)
    }
}
