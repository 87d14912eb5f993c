//! Puts a lock with grooves to the sieve, one pose at a time.
//!
//! Turning the key one way is the same as turning the lock the other way. Only the groove box of the
//! lock has to be turned, which is never larger than the key, and the sieve seldom needs even that.
//! So the key stays as it is. The fits then come in the key's order and not in the lock's, which is
//! no matter for counting them, or for a few, which are sorted. To list many, the key is turned.

use std::borrow::Cow;

use super::Tuning;
use super::sieve::{Clearance, Sieve, Template};
use crate::pose::Pose;
use crate::rect::Rect;
use crate::{Grid, Rotation};

/// A key and a lock with grooves.
#[derive(Clone, Copy)]
pub(super) struct Grooved<'a> {
    pub(super) key: &'a Grid,
    pub(super) lock: &'a Grid,
    pub(super) grooves: Rect,
    pub(super) tuning: Tuning,
}

/// Yields the fits of one pose, as a placement's (row, col), in order.
pub(super) enum Fits<'a> {
    Sorted(std::vec::IntoIter<(i32, i32)>),
    Streamed(Box<Search<'a>>),
}

/// A sieve over the key in any pose, which yields a placement's (row, col) in the sieve's order.
pub(super) struct Search<'a> {
    sieve: Sieve<'a>,
    grooves: Rect,
    /// The size of the key and of the groove box, as the sieve sees them.
    key_size: (usize, usize),
    box_size: (usize, usize),
    /// What turns the sieve's key into the placement's.
    remaining_turn: Pose,
}

impl<'a> Grooved<'a> {
    /// The number of fits in `pose`. O(key cells).
    pub(super) fn count(self, pose: Pose) -> u64 {
        self.search(Cow::Borrowed(self.key), pose).map_or(0, |search| search.sieve.total())
    }

    /// The fits in `pose`. All of them take O(key cells).
    pub(super) fn fits(self, pose: Pose) -> Fits<'a> {
        // A placement's row and column rise as the groove box moves up and left over the key. So the
        // sieve's order is the right one when it sees the key upside down.
        let (upside_down, half_turn) = (pose.turned_by(2), Pose::turn(Rotation::R180));
        let key = if upside_down == Pose::default() {
            Cow::Borrowed(self.key)
        } else if let Some(few) = self.few_fits(pose) {
            return Fits::Sorted(few.into_iter());
        } else {
            Cow::Owned(self.key.posed(upside_down, self.tuning.level))
        };
        self.search(key, half_turn).map_or_else(Fits::none, |all| Fits::Streamed(Box::new(all)))
    }

    /// All the fits in `pose`, sorted, unless they are too many or could not all be verified.
    fn few_fits(self, pose: Pose) -> Option<Vec<(i32, i32)>> {
        let Some(mut search) = self.search(Cow::Borrowed(self.key), pose) else {
            return Some(Vec::new());
        };
        // Verifying fits that add up to half the key costs about as much as turning it.
        let boxes_in_key =
            (self.key.height() * self.key.width()) / (self.grooves.height * self.grooves.width);
        let most = boxes_in_key.div_ceil(2).min(self.tuning.max_sorted_fits);
        let mut fits = Vec::new();
        while let Some(fit) = search.next() {
            if fits.len() == most || search.sieve.uses_fingerprints() {
                return None;
            }
            fits.push(fit);
        }
        fits.sort_unstable();
        Some(fits)
    }

    /// Searches for the fits of `key` in the pose `remaining_turn`, if it can cover the grooves.
    fn search(self, key: Cow<'a, Grid>, remaining_turn: Pose) -> Option<Search<'a>> {
        let (lock_pose, lock_size) = (remaining_turn.inverse(), self.lock.size());
        let turned_box = self.grooves.posed(lock_pose, lock_size);
        if turned_box.height > key.height() || turned_box.width > key.width() {
            return None;
        }
        let template = Template::of_lock(self.lock, self.grooves, lock_pose, self.tuning.level);
        let margins = Clearance::around(turned_box, lock_pose.size(lock_size.0, lock_size.1), &key);
        Some(Search {
            grooves: self.grooves,
            key_size: key.size(),
            box_size: template.size(),
            remaining_turn,
            sieve: Sieve::new(key, template, margins, self.tuning),
        })
    }
}

impl Fits<'_> {
    fn none() -> Self {
        Self::Sorted(Vec::new().into_iter())
    }
}

impl Iterator for Fits<'_> {
    type Item = (i32, i32);

    fn next(&mut self) -> Option<(i32, i32)> {
        match self {
            Self::Sorted(fits) => fits.next(),
            Self::Streamed(search) => search.next(),
        }
    }
}

impl Iterator for Search<'_> {
    type Item = (i32, i32);

    fn next(&mut self) -> Option<(i32, i32)> {
        let ((top, left), (height, width)) = (self.sieve.next()?, self.box_size);
        let on_key = Rect { top, left, height, width }.posed(self.remaining_turn, self.key_size);
        let Rect { top, left, .. } = self.grooves;
        Some((top as i32 - on_key.top as i32, left as i32 - on_key.left as i32))
    }
}
