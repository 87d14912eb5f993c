//! How the time of a slow solution grows with the size of its input.

use std::time::Duration;

use crate::Case;
use crate::cases::{Generator, Random, crowded};
use crate::examiner::Examiner;
use crate::solution::Stopped;

const SIDES: [usize; 7] = [3, 4, 6, 8, 10, 13, 16];

/// For one size. No larger one is tried after a size has taken a quarter of it.
const LIMIT: Duration = Duration::from_secs(2);

/// A shorter time is mostly that of asking.
const LEAST_TELLING: Duration = Duration::from_millis(5);

/// The time for a shut lock and a key as large, by their side.
#[derive(Debug, Default)]
pub struct Growth(pub Vec<(usize, Duration)>);

impl Growth {
    /// On cases like `too_slow`, since some solutions are slow only with many grooves.
    pub(crate) fn measure(examiner: &mut Examiner<'_>, too_slow: &Case) -> Result<Self, Stopped> {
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
        Ok(Self(times))
    }

    /// The power of the side that the time goes by, between the last two sizes.
    pub fn power(&self) -> Option<f64> {
        let [.., (small, quick), (large, slow)] = self.0[..] else { return None };
        let power = slow.div_duration_f64(quick).ln() / (large as f64 / small as f64).ln();
        (quick >= LEAST_TELLING && slow > quick).then_some(power)
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Growth};

    #[test]
    fn sixteen_times_as_long_at_twice_the_side_is_the_fourth_power() {
        let growth = |quick| {
            Growth(vec![(4, Duration::from_millis(quick)), (8, Duration::from_millis(16 * quick))])
        };
        assert_eq!((growth(10).power().map(f64::round), growth(1).power()), (Some(4.0), None));
    }
}
