//! Runs one engine after another, a pose at a time.

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;

use super::groove_box::groove_box;
use super::grooved::{Fits, Grooved};
use super::grooveless::Grooveless;
use super::{Tuning, board, overlap};
use crate::pose::Pose;
use crate::{Grid, Method, Placement};

/// The placements that open a lock, in order. Made by [`Solver::placements`](crate::Solver::placements).
#[must_use = "the search runs only as placements are taken"]
pub struct Placements<'a> {
    key: &'a Grid,
    lock: &'a Grid,
    method: Method,
    tuning: Tuning,
    /// `None` for a lock without grooves.
    grooved: Option<Grooved<'a>>,
    poses_left: std::slice::Iter<'static, Pose>,
    pose: Pose,
    engine: Engine<'a>,
    /// What to give if nothing else fits.
    last_resort: Option<Placement>,
}

/// The search within one pose. Each yields (row, col) in order.
enum Engine<'a> {
    Idle,
    Grooved(Fits<'a>),
    /// With the key in its pose.
    Grooveless(Box<Grooveless>, Box<Cow<'a, Grid>>),
    Textbook(Box<dyn Iterator<Item = (i32, i32)> + Send + Sync>),
}

impl<'a> Placements<'a> {
    pub(crate) fn new(
        key: &'a Grid,
        lock: &'a Grid,
        mirror: bool,
        method: Method,
        tuning: Tuning,
    ) -> Self {
        Self {
            key,
            lock,
            method,
            tuning,
            grooved: groove_box(lock).map(|grooves| Grooved { key, lock, grooves, tuning }),
            poses_left: Pose::all(mirror).iter(),
            pose: Pose::default(),
            engine: Engine::Idle,
            last_resort: None,
        }
    }

    pub(crate) fn or_else(self, last_resort: Option<Placement>) -> Self {
        Self { last_resort, ..self }
    }

    /// Counts the overlapping fits of a fresh search without listing them.
    pub(crate) fn total(self) -> u64 {
        let poses = self.poses_left.clone();
        match (self.method, self.grooved) {
            (Method::Fast, Some(grooved)) => poses.map(|&pose| grooved.count(pose)).sum(),
            (Method::Fast, None) => {
                // Turning a solid lock back, in place of the key, at most exchanges its sides. Half
                // of the poses do that.
                let (height, width) = self.lock.size();
                let count = |size| Grooveless::new(self.key, size).count(self.key);
                (count((height, width)) + count((width, height))) * poses.len() as u64 / 2
            }
            _ => self.count() as u64,
        }
    }

    fn start_next_pose(&mut self) -> bool {
        // Free this engine's tables before the next one takes its own.
        self.engine = Engine::Idle;
        let Some(&pose) = self.poses_left.next() else { return false };
        self.pose = pose;
        self.engine = match self.method {
            Method::Fast => self.fast_engine(),
            Method::Overlap => {
                Engine::Textbook(Box::new(overlap::fits(self.textbook_key(), self.lock.to_rows())))
            }
            Method::Board => {
                Engine::Textbook(Box::new(board::fits(self.textbook_key(), self.lock.to_rows())))
            }
        };
        true
    }

    fn fast_engine(&self) -> Engine<'a> {
        if let Some(grooved) = self.grooved {
            return Engine::Grooved(grooved.fits(self.pose));
        }
        let key = if self.pose == Pose::default() {
            Cow::Borrowed(self.key)
        } else {
            Cow::Owned(self.key.posed(self.pose, self.tuning.level))
        };
        Engine::Grooveless(Box::new(Grooveless::new(&key, self.lock.size())), Box::new(key))
    }

    /// The key in the current pose, turned cell by cell so that the references share no fast code.
    fn textbook_key(&self) -> Vec<Vec<u8>> {
        let mut key = self.key.to_rows();
        if self.pose.mirrored {
            key.iter_mut().for_each(|row| row.reverse());
        }
        for _ in 0..self.pose.rotation.degrees() / 90 {
            key = board::turn_clockwise(&key);
        }
        key
    }
}

impl Iterator for Placements<'_> {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        loop {
            let fit = match &mut self.engine {
                Engine::Idle => None,
                Engine::Grooved(fits) => fits.next(),
                Engine::Grooveless(search, key) => search.next(key),
                Engine::Textbook(fits) => fits.next(),
            };
            if let Some((row, col)) = fit {
                self.last_resort = None;
                return Some(self.pose.at(row, col));
            }
            if !self.start_next_pose() {
                return self.last_resort.take();
            }
        }
    }
}

impl FusedIterator for Placements<'_> {}

impl fmt::Debug for Placements<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Placements")
            .field("key", self.key)
            .field("lock", self.lock)
            .finish_non_exhaustive()
    }
}
