//! A textbook solution with mistakes built in.

use keyfit::Rotation;

use super::mistake::{Lookup, Mistake};
use crate::check::cases::{Case, Square};

#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Model {
    /// At most two, in parts of the solution that don't overlap.
    mistakes: [Option<Mistake>; 2],
    constant: Option<bool>,
}

impl Model {
    pub(in crate::check) fn of(mistakes: &[Mistake]) -> Self {
        Self { mistakes: [0, 1].map(|index| mistakes.get(index).copied()), constant: None }
    }

    pub(super) fn constant(answer: bool) -> Self {
        Self { mistakes: [None; 2], constant: Some(answer) }
    }

    /// What the solution would answer.
    pub(in crate::check) fn opens(&self, case: &Case) -> bool {
        if let Some(answer) = self.constant {
            return answer;
        }
        let (key_side, lock_side) = (case.key.side() as i32, case.grooves.side() as i32);
        let mut plan = Plan {
            poses: 0b1111,
            turns_lock: false,
            drift: 0,
            first: [1 - key_side; 2],
            last: [lock_side - 1; 2],
            judge: None,
        };
        self.mistakes.into_iter().flatten().for_each(|mistake| plan.spoil(mistake, key_side, lock_side));
        (0..8).filter(|pose| plan.poses >> pose & 1 == 1).any(|pose| {
            let posed =
                |square: Square| if pose < 4 { square } else { square.mirrored() }.turned(Rotation::ALL[pose % 4]);
            let drift = [[0, 0], [0, 1], [1, 1], [1, 0]][pose % 4].map(|moves| moves * plan.drift);
            if plan.turns_lock {
                plan.slide(&case.key, &posed(case.grooves), drift)
            } else {
                plan.slide(&posed(case.key), &case.grooves, drift)
            }
        })
    }
}

/// What a solution does on one case.
struct Plan {
    poses: u8,
    turns_lock: bool,
    /// How far a turn moves the key.
    drift: i32,
    /// The first and the last offset, in rows and in columns.
    first: [i32; 2],
    last: [i32; 2],
    /// A mistake in judging one placement.
    judge: Option<Mistake>,
}

impl Plan {
    fn spoil(&mut self, mistake: Mistake, key_side: i32, lock_side: i32) {
        match mistake {
            Mistake::MissingRotations(poses) | Mistake::FlipsForTurns(poses) | Mistake::AlsoMirrors(poses) => {
                self.poses = poses
            }
            Mistake::StartsLate(sides) | Mistake::StopsEarly(sides) | Mistake::NoOverhang(sides) => {
                let lost = if matches!(mistake, Mistake::NoOverhang(_)) { key_side - 1 } else { 1 };
                self.turns_lock |= sides.of_turned_lock;
                for (axis, (start, end)) in
                    [(sides.top, sides.bottom), (sides.left, sides.right)].into_iter().enumerate()
                {
                    self.first[axis] += lost * i32::from(start);
                    self.last[axis] -= lost * i32::from(end);
                }
            }
            Mistake::SlidesByKeySide(last) => {
                self.last = [(last.keys * key_side + last.locks * lock_side + last.constant).min(lock_side - 1); 2]
            }
            Mistake::TurnsByLockSide => self.drift = lock_side - key_side,
            _ => self.judge = Some(mistake),
        }
    }

    fn slide(&self, key: &Square, grooves: &Square, drift: [i32; 2]) -> bool {
        let offsets = |first: [i32; 2], last: [i32; 2]| {
            (first[0]..=last[0]).flat_map(move |row| (first[1]..=last[1]).map(move |col| (row, col)))
        };
        if let Some(Mistake::ShiftsInOwnFrame { then_slides }) = self.judge {
            let (reach, room) =
                (key.side() as i32 - 1, if then_slides { (grooves.side() - key.side()) as i32 } else { 0 });
            let shifted = offsets([-reach; 2], [reach; 2]).map(|(row, col)| key.placed(key.side(), row, col));
            return shifted.filter(|key| key.count() == grooves.count()).any(|key| {
                offsets([0; 2], [room; 2]).any(|(row, col)| key.placed(grooves.side(), row, col) == *grooves)
            });
        }
        offsets(self.first, self.last).any(|(row, col)| self.accepts(key, grooves, row + drift[0], col + drift[1]))
    }

    fn accepts(&self, key: &Square, grooves: &Square, row: i32, col: i32) -> bool {
        let side = grooves.side();
        let bumps = key.placed(side, row, col);
        let solid = |side: usize| Square::blank(side).complement();
        let agree_within =
            |area: Square| is_within(&bumps.combined(grooves, |bumps, grooves| bumps ^ grooves), &area.complement());
        match self.judge {
            Some(Mistake::ChecksKeySizedArea) => agree_within(solid(key.side()).placed(side, 0, 0)),
            Some(Mistake::UncoveredGroovesIgnored { rows, columns }) => {
                let is_under_key =
                    |index: usize, start: i32| (start..start + key.side() as i32).contains(&(index as i32));
                agree_within(Square::from_fn(side, |i, j| {
                    (!rows || is_under_key(i, row)) && (!columns || is_under_key(j, col))
                }))
            }
            Some(Mistake::OverhangCollides) => bumps == *grooves && bumps.count() == key.count(),
            Some(Mistake::GroovesIgnored) => is_within(&bumps, grooves),
            Some(Mistake::CollisionsIgnored) => is_within(grooves, &bumps),
            Some(Mistake::CollisionsOnlyAmongGrooves) => {
                is_within(grooves, &bumps) && agree_within(bounding_box(grooves))
            }
            Some(Mistake::CollisionSkipsLine { by_columns }) => {
                // Every groove must come before the first collision of its line.
                let is_reached = |(i, j): (usize, usize)| {
                    let mut earlier =
                        (0..if by_columns { i } else { j }).map(|at| if by_columns { (at, j) } else { (i, at) });
                    earlier.all(|(i, j)| grooves.get(i, j) || !bumps.get(i, j))
                };
                is_within(grooves, &bumps) && grooves.set_cells().into_iter().all(is_reached)
            }
            Some(Mistake::JoinsCoordinates(lookup)) => {
                let (bump_set, groove_set) = (joined(&bumps), joined(grooves));
                match lookup {
                    Lookup::Sets => bump_set == groove_set,
                    Lookup::CountsGrooves => is_within(&bump_set, &groove_set) && bumps.count() == grooves.count(),
                    Lookup::CountsSet => is_within(&bump_set, &groove_set) && bumps.count() == groove_set.count(),
                    Lookup::Collisions => {
                        bump_set == groove_set && is_within(&bump_set, &joined(&grooves.complement()).complement())
                    }
                    Lookup::Filling => bump_set == groove_set && is_within(&bumps, grooves),
                }
            }
            _ => bumps == *grooves,
        }
    }
}

fn is_within(part: &Square, whole: &Square) -> bool {
    part.rows().iter().zip(whole.rows()).all(|(part, whole)| part & !whole == 0)
}

fn bounding_box(square: &Square) -> Square {
    let (rows, columns) = (square.rows(), square.rows().iter().fold(0, |columns, row| columns | row));
    let is_between =
        |row: usize| rows[..=row].iter().any(|&cells| cells != 0) && rows[row..].iter().any(|&cells| cells != 0);
    Square::from_fn(square.side(), |row, col| columns >> col != 0 && columns << (31 - col) != 0 && is_between(row))
}

/// The set of cells once (1, 10 + x) has become the same as (11, x).
fn joined(square: &Square) -> Square {
    let twins = 0..if square.side() >= 12 { square.side() - 10 } else { 0 };
    twins.fold(*square, |set, x| set.with((11, x), square.get(11, x) || square.get(1, 10 + x)).with((1, 10 + x), false))
}
