//! A textbook solution with mistakes built in: which placements it tries. `judging` has the rest.

use std::ops::Range;

use keyfit::internal::{Pose, offsets};
use keyfit::{Placement, Rotation};

use super::cause::RepeatedIndex;
use super::judging::accepts;
use super::{Cause, Edges, PoseSet};
use crate::cases::{Case, Square};

#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// At most two, in parts of the solution that don't overlap.
    causes: [Option<Cause>; 2],
}

impl Model {
    pub fn of(causes: &[Cause]) -> Self {
        Self { causes: [0, 1].map(|index| causes.get(index).copied()) }
    }

    pub(crate) fn causes(self) -> impl Iterator<Item = Cause> {
        self.causes.into_iter().flatten()
    }

    pub(crate) fn without(self, cause: Cause) -> Self {
        Self { causes: self.causes.map(|own| own.filter(|&own| own != cause)) }
    }

    /// What the solution would answer.
    pub fn opens(&self, case: &Case) -> bool {
        match self.causes[0] {
            Some(Cause::Always(answer)) => answer,
            _ => self.plan(case).first_accepted(case).is_some(),
        }
    }

    /// The placement at which the solution would stop with true, if the model can tell.
    pub(crate) fn accepted(&self, case: &Case) -> Option<Placement> {
        let plan = self.plan(case);
        plan.first_accepted(case).filter(|_| !plan.turns_lock && plan.broken_turn.is_none())
    }

    fn plan(&self, case: &Case) -> Plan {
        let all = offsets(case.key_side(), case.lock_side());
        let mut plan = Plan {
            poses: PoseSet::of(&Rotation::ALL, &[]),
            turns_lock: false,
            drift: 0,
            broken_turn: None,
            rows: all.clone(),
            cols: all,
            judge: None,
        };
        for cause in self.causes() {
            plan.spoil(cause, case);
        }
        plan
    }
}

/// What a solution does on one case.
struct Plan {
    poses: PoseSet,
    turns_lock: bool,
    /// How far the key moves along each axis that a turn reverses.
    drift: i32,
    broken_turn: Option<RepeatedIndex>,
    /// The offsets that it tries.
    rows: Range<i32>,
    cols: Range<i32>,
    /// A mistake in judging one placement.
    judge: Option<Cause>,
}

impl Plan {
    fn spoil(&mut self, cause: Cause, case: &Case) {
        let (key_side, lock_side) = (case.key_side() as i32, case.lock_side() as i32);
        match cause {
            Cause::MissingRotations(poses)
            | Cause::FlipsForTurns(poses)
            | Cause::AlsoMirrors(poses) => {
                self.poses = poses;
            }
            Cause::StartsLate(edges) | Cause::StopsEarly(edges) => self.lose_offsets(edges, 1),
            Cause::NoOverhang(edges) => self.lose_offsets(edges, key_side - 1),
            Cause::SlidesByKeySide(last) => {
                let last = last.keys * key_side + last.locks * lock_side + last.constant;
                self.rows.end = (last + 1).min(lock_side);
                self.cols.end = self.rows.end;
            }
            Cause::TurnsByLockSide => self.drift = lock_side - key_side,
            Cause::TurnRepeatsIndex(broken) => self.broken_turn = Some(broken),
            Cause::NoSlideOnEqualCounts if case.key.count() == case.grooves.count() => {
                (self.rows, self.cols) = (0..1, 0..1)
            }
            _ => self.judge = Some(cause),
        }
    }

    fn lose_offsets(&mut self, edges: Edges, count: i32) {
        let lost_if = |is_meant: bool| if is_meant { count } else { 0 };
        self.rows = self.rows.start + lost_if(edges.top)..self.rows.end - lost_if(edges.bottom);
        self.cols = self.cols.start + lost_if(edges.left)..self.cols.end - lost_if(edges.right);
        self.turns_lock |= edges.of_turned_lock;
    }

    /// If the solution turns the lock, the pose is the lock's.
    fn first_accepted(&self, case: &Case) -> Option<Placement> {
        Pose::ALL.into_iter().filter(|&pose| self.poses.contains(pose)).find_map(|pose| {
            let (key, grooves) = if self.turns_lock {
                (case.key, case.grooves.posed(pose))
            } else {
                (self.posed_key(&case.key, pose), case.grooves)
            };
            let (row, col) = match self.judge {
                Some(Cause::ShiftsInOwnFrame { then_slides }) => {
                    shift_in_own_frame(&key, &grooves, then_slides)
                }
                _ => self.slide(&key, &grooves, pose),
            }?;
            Some(pose.at(row, col))
        })
    }

    fn posed_key(&self, key: &Square, pose: Pose) -> Square {
        let posed = key.posed(pose);
        let Some(broken) = self.broken_turn.filter(|broken| Pose::turn(broken.rotation) == pose)
        else {
            return posed;
        };
        // With one index for both, each cell is read from the diagonal of the turned key.
        Square::from_fn(key.side(), |row, col| {
            let index = if broken.is_column { col } else { row };
            posed.get(index, index)
        })
    }

    fn slide(&self, key: &Square, grooves: &Square, pose: Pose) -> Option<(i32, i32)> {
        let (moves_down, moves_right) = pose.reversals_after_transposing();
        let (down, right) =
            (self.drift * i32::from(moves_down), self.drift * i32::from(moves_right));
        pairs(self.rows.clone(), self.cols.clone())
            .map(|(row, col)| (row + down, col + right))
            .find(|&(row, col)| accepts(self.judge, key, grooves, pose.at(row, col)))
    }
}

/// The offset at which what is left of the key, after a shift within its own array, fits.
fn shift_in_own_frame(key: &Square, grooves: &Square, then_slides: bool) -> Option<(i32, i32)> {
    let shifts = offsets(key.side(), key.side());
    let room = if then_slides { (grooves.side() - key.side()) as i32 } else { 0 };
    pairs(shifts.clone(), shifts).find_map(|(down, right)| {
        let left_over = key.placed(key.side(), down, right);
        if left_over.count() != grooves.count() {
            return None;
        }
        let fits =
            |&(row, col): &(i32, i32)| left_over.placed(grooves.side(), row, col) == *grooves;
        let (row, col) = pairs(0..room + 1, 0..room + 1).find(fits)?;
        Some((row + down, col + right))
    })
}

pub(super) fn pairs(rows: Range<i32>, cols: Range<i32>) -> impl Iterator<Item = (i32, i32)> {
    rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
}
