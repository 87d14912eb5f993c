//! Finds a pattern in an image.

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;

use crate::pose::Pose;
use crate::search::{Sieve, Template, Tuning};
use crate::{Error, Grid, Placement, Rotation};

/// Finds each place where a pattern, at any quarter turn, equals an image.
///
/// A match lies wholly inside the image. It is a [`Placement`] whose `row` and `col` are the image
/// cell under the turned pattern's top-left cell. Of several poses that give the same pattern only
/// the first counts, so a symmetric pattern is found once in each place.
///
/// ```
/// use keyfit::{Finder, Grid, Placement, Rotation};
///
/// let pattern = Grid::from_rows(&[[1, 1], [1, 0]])?;
/// let image = Grid::from_rows(&[[1, 1, 0, 1], [1, 0, 1, 1]])?;
/// let matches: Vec<Placement> = Finder::new(&pattern).find(&image).collect();
/// assert_eq!(matches, [Placement::new(Rotation::R0, 0, 0), Placement::new(Rotation::R180, 0, 2)]);
/// assert_eq!(Finder::new(&pattern).turn(false).count(&image), 1);
/// # Ok::<(), keyfit::Error>(())
/// ```
///
/// # Certainty
///
/// As for [`Solver`](crate::Solver#certainty): no match is missed, the first is verified cell by
/// cell, and the chance that a call accepts any false one is below 2⁻⁵⁴. With a mask that has
/// any 0, it is zero.
#[derive(Clone, Copy, Debug)]
pub struct Finder<'a> {
    pattern: &'a Grid,
    mask: Option<&'a Grid>,
    mirror: bool,
    turn: bool,
}

impl<'a> Finder<'a> {
    /// Looks for all of `pattern`, in four rotations and not mirrored.
    pub const fn new(pattern: &'a Grid) -> Self {
        Self { pattern, mask: None, mirror: false, turn: true }
    }

    /// Compares only the pattern's cells at which `mask` is 1. The mask turns with the pattern.
    ///
    /// The search is then no longer linear. If the cells that matter form r runs, which are
    /// stretches of one value within a row, each row of the image costs at worst r passes over
    /// its packed words, up to 16 more for each length that runs have, and one over those of the mask.
    ///
    /// ```
    /// use keyfit::{Finder, Grid};
    ///
    /// // Where does the piece fit? Wherever the board is empty under its cells.
    /// let piece = Grid::from_rows(&[[1, 1], [1, 0]])?;
    /// let empty = Grid::from_rows(&[[0, 0], [0, 0]])?;
    /// let board = Grid::from_rows(&[[0, 0, 1], [0, 1, 1]])?;
    /// assert_eq!(Finder::new(&empty).mask(&piece)?.count(&board), 1);
    /// # Ok::<(), keyfit::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::MaskSize`], unless the mask has the pattern's size.
    pub fn mask(self, mask: &'a Grid) -> Result<Self, Error> {
        if mask.size() != self.pattern.size() {
            return Err(Error::MaskSize { found: mask.size(), expected: self.pattern.size() });
        }
        Ok(Self { mask: (mask.grooves() > 0).then_some(mask), ..self })
    }

    /// Also tries the pattern mirrored left to right, after its plain rotations.
    #[must_use]
    pub const fn mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// Whether to try the pattern turned by 90, 180 and 270 degrees as well. The default is to.
    #[must_use]
    pub const fn turn(self, turn: bool) -> Self {
        Self { turn, ..self }
    }

    /// Every match, in the order of [`Placement`] and lazily. O(cells) without a mask.
    pub fn find(&self, image: &'a Grid) -> Matches<'a> {
        Matches::new(*self, image, Tuning::new())
    }

    /// The number of matches, without listing them. O(cells) without a mask.
    pub fn count(&self, image: &Grid) -> u64 {
        Matches::new(*self, image, Tuning::new()).total()
    }
}

/// The places where a pattern lies in an image, in order. Made by [`Finder::find`].
#[must_use = "the search runs only as matches are taken"]
pub struct Matches<'a> {
    finder: Finder<'a>,
    image: &'a Grid,
    tuning: Tuning,
    poses_left: std::slice::Iter<'static, Pose>,
    /// The poses searched so far. The last is that of `sieve`.
    searched: Vec<Pose>,
    sieve: Option<Sieve<'a>>,
}

impl<'a> Matches<'a> {
    pub(crate) fn new(finder: Finder<'a>, image: &'a Grid, tuning: Tuning) -> Self {
        let poses_left = Pose::all(finder.mirror).iter();
        Self { finder, image, tuning, poses_left, searched: Vec::new(), sieve: None }
    }

    /// Counts the matches of a fresh search without listing them.
    pub(crate) fn total(mut self) -> u64 {
        std::iter::from_fn(|| self.next_sieve()).map(Sieve::total).sum()
    }

    /// A sieve for the next pose that is wanted, fits in the image, and gives a new pattern.
    fn next_sieve(&mut self) -> Option<Sieve<'a>> {
        let Finder { pattern, mask, turn, .. } = self.finder;
        let in_pose = |pose| Template::of_pattern(pattern, mask, pose, self.tuning.level);
        for &pose in self.poses_left.by_ref() {
            let template = in_pose(pose);
            let (height, width) = template.size();
            if (turn || pose.rotation == Rotation::R0)
                && height <= self.image.height()
                && width <= self.image.width()
                && !self.searched.iter().any(|&earlier| template.equals(&in_pose(earlier)))
            {
                self.searched.push(pose);
                let image = Cow::Borrowed(self.image);
                return Some(Sieve::new(image, template, Vec::new(), self.tuning));
            }
        }
        None
    }
}

impl Iterator for Matches<'_> {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        loop {
            if let Some((row, col)) = self.sieve.as_mut().and_then(Sieve::next) {
                return Some(self.searched.last()?.at(row as i32, col as i32));
            }
            // Free this sieve's tables before the next one takes its own.
            self.sieve = None;
            self.sieve = Some(self.next_sieve()?);
        }
    }
}

impl FusedIterator for Matches<'_> {}

impl fmt::Debug for Matches<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Matches")
            .field("finder", &self.finder)
            .field("image", self.image)
            .finish_non_exhaustive()
    }
}
