//! The chooser: which engine answers which question. `docs/algorithm.md` has the reasoning.
//!
//! | Engine | Used for |
//! |---|---|
//! | `small` | the first fit and the count, at contest sizes |
//! | `sieve` | any other lock with grooves, through `grooved`; and every pattern to find |
//! | `grooveless` | any other lock without grooves |
//! | `overlap`, `board` | the textbook methods |
//! | `closest` | the nearest miss |

mod board;
mod closest;
mod groove_box;
mod grooved;
mod grooveless;
mod overlap;
mod placements;
mod sieve;
mod sliding_or;
mod small;

use fearless_simd::Level;

pub(crate) use closest::closest_miss;
pub use placements::Placements;
pub(crate) use sieve::{Sieve, Template};

use crate::pose::{Pose, offsets};
use crate::{Error, Grid, Method, Placement};

/// Lets the textbook methods take square pairs up to about side 150, in some seconds.
const TEXTBOOK_STEP_LIMIT: u64 = 1 << 34;

/// The thresholds of the fast method. Tests change them to bring every engine to small inputs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub(crate) level: Level,
    /// Whether contest sizes get their own engine.
    pub(crate) use_small: bool,
    /// The most cells that the sieve chooses as probes. It may learn half as many more.
    pub(crate) max_probes: usize,
    /// It chooses no more than one for this many offsets, as choosing takes time too.
    pub(crate) offsets_per_probe: usize,
    /// The passes over the template that verifying may cost before periods are looked for.
    pub(crate) period_passes: u64,
    /// The passes over the image that verifying may cost before fingerprints take over.
    pub(crate) verify_passes: u64,
    /// With a mask, whether to test by runs even where verifying would be cheaper.
    pub(crate) prefer_runs: bool,
    /// The most fits of one pose that are sorted. For more, the key is turned.
    pub(crate) max_sorted_fits: usize,
    /// A fixed fingerprint base in place of random ones, to force collisions.
    pub(crate) fixed_base: Option<u64>,
}

impl Tuning {
    #[inline]
    pub(crate) fn new() -> Self {
        // 64 probes make an 8×8 lock exact without verifying (benchmark `tiny-lock`). 32 passes
        // cost about a tenth of one pass of fingerprints (benchmark `staircase`, counted).
        Self {
            level: Level::new(),
            use_small: true,
            max_probes: 64,
            offsets_per_probe: 32,
            period_passes: 4,
            verify_passes: 32,
            prefer_runs: false,
            max_sorted_fits: 1024,
            fixed_base: None,
        }
    }
}

/// The first overlapping fit, by the fast method.
#[inline]
pub(crate) fn first(key: &Grid, lock: &Grid, mirror: bool, tuning: Tuning) -> Option<Placement> {
    match small::Pair::new(key, lock) {
        Some(pair) if tuning.use_small => pair.first(mirror, tuning.level),
        _ => Placements::new(key, lock, mirror, Method::Fast, tuning).next(),
    }
}

/// The number of overlapping fits.
pub(crate) fn count(key: &Grid, lock: &Grid, mirror: bool, method: Method, tuning: Tuning) -> u64 {
    match small::Pair::new(key, lock) {
        Some(pair) if tuning.use_small && method == Method::Fast => {
            pair.count(mirror, tuning.level)
        }
        _ => Placements::new(key, lock, mirror, method, tuning).total(),
    }
}

/// Refuses a pair on which a textbook method could run for minutes.
pub(crate) fn check_steps(
    key: &Grid,
    lock: &Grid,
    mirror: bool,
    method: Method,
) -> Result<(), Error> {
    if method == Method::Fast {
        return Ok(());
    }
    let placements = |pose: &Pose| {
        let (height, width) = pose.size(key.height(), key.width());
        offsets(height, lock.height()).len() as u64 * offsets(width, lock.width()).len() as u64
    };
    let cells = (key.height() * key.width() + lock.height() * lock.width()) as u64;
    let steps = Pose::all(mirror).iter().map(placements).sum::<u64>().saturating_mul(cells);
    if steps > TEXTBOOK_STEP_LIMIT {
        return Err(Error::TooSlow { method, steps, limit: TEXTBOOK_STEP_LIMIT });
    }
    Ok(())
}
