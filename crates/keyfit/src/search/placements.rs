//! Runs one engine after another, a pose at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::groove_box::GrooveBox;
use super::grooveless::Grooveless;
use super::sieve::Sieve;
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
    grooves: Option<GrooveBox>,
    poses_left: std::slice::Iter<'static, Pose>,
    pose: Pose,
    /// The key in `pose`. `None` while that is the key as given.
    posed_key: Option<Grid>,
    engine: Engine,
    /// What to give if nothing else fits.
    last_resort: Option<Placement>,
}

/// The search within one pose. Each yields (row, col) in order.
enum Engine {
    Idle,
    Sieve(Sieve),
    Grooveless(Grooveless),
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
            grooves: GrooveBox::of(lock),
            poses_left: Pose::all(mirror).iter(),
            pose: Pose::default(),
            posed_key: None,
            engine: Engine::Idle,
            last_resort: None,
        }
    }

    pub(crate) fn or_else(self, last_resort: Option<Placement>) -> Self {
        Self { last_resort, ..self }
    }

    /// Counts the overlapping fits of a fresh search without listing them.
    pub(crate) fn total(mut self) -> u64 {
        let mut total = 0;
        while self.start_next_pose() {
            let key = self.posed_key.as_ref().unwrap_or(self.key);
            total += match &mut self.engine {
                Engine::Idle => 0,
                Engine::Sieve(sieve) => sieve.count(key, self.lock),
                Engine::Grooveless(grooveless) => grooveless.count(key),
                Engine::Textbook(fits) => fits.count() as u64,
            };
        }
        total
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

    fn fast_engine(&mut self) -> Engine {
        let (height, width) = self.pose.size(self.key.height(), self.key.width());
        if self.grooves.is_some_and(|grooves| grooves.height() > height || grooves.width() > width)
        {
            return Engine::Idle;
        }
        if self.pose != Pose::default() {
            self.posed_key =
                Some(self.key.posed(self.pose, self.tuning.level, self.posed_key.take()));
        }
        let key = self.posed_key.as_ref().unwrap_or(self.key);
        match self.grooves {
            Some(grooves) => Engine::Sieve(Sieve::new(key, self.lock, grooves, self.tuning)),
            None => Engine::Grooveless(Grooveless::new(key, self.lock)),
        }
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
            let key = self.posed_key.as_ref().unwrap_or(self.key);
            let fit = match &mut self.engine {
                Engine::Idle => None,
                Engine::Sieve(sieve) => sieve.next(key, self.lock),
                Engine::Grooveless(grooveless) => grooveless.next(key),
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
