use crate::search::{self, Placements, Tuning};
use crate::{Error, Grid, Method, Placement, Rotation};

/// A search with options. The default is the contest's rules and the fast method.
///
/// ```
/// use keyfit::{Grid, Solver};
///
/// let key = Grid::from_rows(&[[0, 0, 0], [0, 0, 1], [1, 0, 0]])?;
/// let lock = Grid::from_rows(&[[0, 1, 1], [1, 1, 0], [1, 1, 1]])?;
/// assert_eq!(Solver::new().first(&key, &lock)?, None);
/// for placement in Solver::new().mirror(true).placements(&key, &lock)? {
///     assert!(placement.mirrored);
/// }
/// # Ok::<(), keyfit::Error>(())
/// ```
///
/// # Certainty
///
/// Whether the lock opens, and the first placement, are always verified cell by cell. When so many
/// placements fit that verifying each would not be linear, [`placements`](Self::placements) and
/// [`count`](Self::count) accept the later ones by a randomly keyed fingerprint. No fit is ever
/// missed, and the chance that a call accepts any placement that doesn't fit is below 2⁻⁵⁴.
/// On a target without randomness, such as `wasm32-unknown-unknown`, that holds only for input that
/// was not made to defeat it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Solver {
    mirror: bool,
    allow_outside: bool,
    method: Method,
}

impl Solver {
    /// The contest's rules and the fast method.
    pub const fn new() -> Self {
        Self { mirror: false, allow_outside: false, method: Method::Fast }
    }

    /// Also tries the key mirrored left to right, after its four plain rotations.
    #[must_use]
    pub const fn mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// Opens a lock without grooves even when no placement that overlaps it does.
    ///
    /// There is then one placement: rotation 0, with `row` and `col` at minus the key's height and
    /// width. No other answer changes.
    #[must_use]
    pub const fn allow_outside(self, allow_outside: bool) -> Self {
        Self { allow_outside, ..self }
    }

    /// Chooses the method.
    #[must_use]
    pub const fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The first placement that opens the lock. O(cells) with the fast method.
    ///
    /// # Errors
    ///
    /// [`Error::TooSlow`], from a textbook method on large grids. The fast method never fails.
    pub fn first(&self, key: &Grid, lock: &Grid) -> Result<Option<Placement>, Error> {
        if self.method != Method::Fast {
            return Ok(self.placements(key, lock)?.next());
        }
        Ok(search::first(key, lock, self.mirror, Tuning::new()).or_else(|| self.outside(key, lock)))
    }

    /// Every placement that opens the lock, in order and lazily. O(cells + placements taken).
    ///
    /// # Errors
    ///
    /// As for [`first`](Self::first).
    pub fn placements<'a>(&self, key: &'a Grid, lock: &'a Grid) -> Result<Placements<'a>, Error> {
        search::check_steps(key, lock, self.mirror, self.method)?;
        Ok(Placements::new(key, lock, self.mirror, self.method, Tuning::new())
            .or_else(self.outside(key, lock)))
    }

    /// The number of placements that open the lock. O(cells), however many there are.
    ///
    /// # Errors
    ///
    /// As for [`first`](Self::first).
    pub fn count(&self, key: &Grid, lock: &Grid) -> Result<u64, Error> {
        search::check_steps(key, lock, self.mirror, self.method)?;
        Ok(match search::count(key, lock, self.mirror, self.method, Tuning::new()) {
            0 => u64::from(self.outside(key, lock).is_some()),
            count => count,
        })
    }

    /// The placement that leaves the fewest lock cells wrong; the first among equals.
    ///
    /// That is [`first`](Self::first) when the lock opens. Otherwise every overlapping placement is
    /// scored, in O(offsets × overlap / 64). [`wrong_cells`](crate::wrong_cells) names the cells.
    ///
    /// # Errors
    ///
    /// As for [`first`](Self::first), and [`Error::TooLargeForClosest`] when the lock stays shut
    /// and either grid has a side past 512.
    pub fn closest(&self, key: &Grid, lock: &Grid) -> Result<Placement, Error> {
        match self.first(key, lock)? {
            Some(fit) => Ok(fit),
            None => search::closest_miss(key, lock, self.mirror, Tuning::new().level),
        }
    }

    /// The placement to give if no overlapping one fits.
    fn outside(&self, key: &Grid, lock: &Grid) -> Option<Placement> {
        (self.allow_outside && lock.grooves() == 0)
            .then(|| Placement::new(Rotation::R0, -(key.height() as i32), -(key.width() as i32)))
    }
}
