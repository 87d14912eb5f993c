//! One generator for each kind of bug. Uniformly random pairs almost never open and find nothing,
//! so nearly all of these plant a fit, and many then spoil it in one particular way.

use keyfit::Rotation;
use keyfit::internal::offsets;

use super::random::Random;
use super::{Case, MIN_SIDE, Square, keys};

/// A generator, by the bug that it aims at. `docs/check.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generator {
    Slow,
    Rotation,
    JoinedCoordinates,
    SlideEnds,
    Collision,
    NoGrooves,
    UncoveredGroove,
    Corner,
    Mirror,
    FullOverlap,
    UnfilledGroove,
    Sparse,
    MovedGroove,
    Wraparound,
    Dense,
    CroppedKey,
    Symmetry,
    Unrelated,
}

/// Tries at a case that does what its generator aims at. The last is kept whatever it does.
const ATTEMPTS: usize = 24;

impl Generator {
    pub const ALL: [(Self, &'static str); 18] = [
        (Self::Slow, "slow"),
        (Self::Rotation, "rotation"),
        (Self::JoinedCoordinates, "joined-coordinates"),
        (Self::SlideEnds, "slide-ends"),
        (Self::Collision, "collision"),
        (Self::NoGrooves, "no-grooves"),
        (Self::UncoveredGroove, "uncovered-groove"),
        (Self::Corner, "corner"),
        (Self::Mirror, "mirror"),
        (Self::FullOverlap, "full-overlap"),
        (Self::UnfilledGroove, "unfilled-groove"),
        (Self::Sparse, "sparse"),
        (Self::MovedGroove, "moved-groove"),
        (Self::Wraparound, "wraparound"),
        (Self::Dense, "dense"),
        (Self::CroppedKey, "cropped-key"),
        (Self::Symmetry, "symmetry"),
        (Self::Unrelated, "unrelated"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The smallest lock that it makes sense on.
    pub fn min_lock_side(self) -> usize {
        if self == Self::JoinedCoordinates { 12 } else { MIN_SIDE }
    }

    /// Never the disputed case.
    pub(crate) fn generate(self, key_side: usize, lock_side: usize, random: &mut Random) -> Case {
        let mut maker = Maker { key_side, lock_side, random };
        let mut case = maker.attempt(self);
        for attempt in 1..ATTEMPTS {
            if self.is_on_target(&case, attempt) {
                break;
            }
            case = maker.attempt(self);
        }
        if case.is_disputed() {
            case.key = case.key.with((0, 0), false);
        }
        case
    }

    fn is_on_target(self, case: &Case, attempt: usize) -> bool {
        match self {
            Self::NoGrooves => case.opens(),
            // One fit is best: a second would hide that a solution has missed the planted one.
            Self::Rotation | Self::SlideEnds | Self::FullOverlap => {
                case.has_grooves() && case.fits().len() <= 1 + attempt / 12
            }
            Self::Corner => case.has_grooves() && case.fits().len() <= 1 + attempt / 8,
            Self::Sparse
            | Self::Dense
            | Self::Symmetry
            | Self::JoinedCoordinates
            | Self::Unrelated => case.has_grooves(),
            _ => case.has_grooves() && !case.opens(),
        }
    }
}

struct Maker<'a> {
    key_side: usize,
    lock_side: usize,
    random: &'a mut Random,
}

impl Maker<'_> {
    fn attempt(&mut self, generator: Generator) -> Case {
        let (key_side, lock_side) = (self.key_side, self.lock_side);
        let (first, last, last_inside) = self.notable_offsets();
        let mut key = match generator {
            Generator::Sparse => keys::sparse(key_side, self.random),
            Generator::Dense => keys::dense(key_side, self.random),
            Generator::Symmetry => keys::patterned(key_side, self.random),
            _ => keys::any(key_side, self.random),
        };
        let (row, col) = match generator {
            Generator::SlideEnds => {
                let (end, along) = (self.random.pick(&[first, last]), self.offset());
                self.random.pick(&[(end, along), (along, end)])
            }
            Generator::Corner => {
                (self.random.pick(&[first, last]), self.random.pick(&[first, last]))
            }
            Generator::FullOverlap => {
                (self.random.between(0, last_inside), self.random.between(0, last_inside))
            }
            Generator::JoinedCoordinates => return self.joined_coordinates(),
            _ => (self.offset(), self.offset()),
        };
        let fit = key.placed(lock_side, row, col);
        let under_key = Square::solid(key_side).placed(lock_side, row, col);
        let under_flats = under_key.minus(&fit);

        let grooves = match generator {
            Generator::Collision => self.flip_one(fit, &fit),
            Generator::UnfilledGroove => self.flip_one(fit, &under_flats),
            Generator::UncoveredGroove => self.flip_one(fit, &under_key.complement()),
            Generator::MovedGroove => {
                let fewer = self.flip_one(fit, &fit);
                let room = if self.random.percent(70) { under_flats } else { fit.complement() };
                self.flip_one(fewer, &room)
            }
            Generator::Sparse | Generator::Dense | Generator::Symmetry
                if self.random.percent(40) =>
            {
                self.flip_one(fit, &under_key)
            }
            Generator::Mirror => key.mirrored().placed(lock_side, row, col),
            Generator::NoGrooves => {
                // Sometimes a blank key, sometimes one that is clear only where it touches the lock.
                let touching = Square::solid(lock_side).placed(key_side, -row, -col);
                let clear =
                    if self.random.percent(15) { Square::solid(key_side) } else { touching };
                key = key.minus(&clear);
                Square::blank(lock_side)
            }
            Generator::Wraparound => self.wrapped(&key, row, col),
            Generator::CroppedKey => key
                .intersection(&keys::rectangle(key_side, self.random))
                .placed(lock_side, row, col),
            Generator::Slow => {
                // Few grooves, late in reading order: no count and no early exit rules anything out.
                let near_end = |random: &mut Random| {
                    (lock_side - 1 - lock_side / 4).saturating_sub(random.below(MIN_SIDE))
                };
                key = keys::noise(key_side, 50, self.random);
                (0..3).fold(Square::blank(lock_side), |grooves, _| {
                    grooves.with((near_end(self.random), near_end(self.random)), true)
                })
            }
            Generator::Unrelated => {
                key = if self.random.percent(20) { Square::blank(key_side) } else { key };
                keys::any(lock_side, self.random)
            }
            _ => fit,
        };
        Case { key: key.turned(self.random.pick(&Rotation::ALL)), grooves }
    }

    /// The first offset, the last, and the last at which the key doesn't hang over.
    fn notable_offsets(&self) -> (i32, i32, i32) {
        let all = offsets(self.key_side, self.lock_side);
        (all.start, all.end - 1, (self.lock_side - self.key_side) as i32)
    }

    /// Any offset, but often one at which a loop bound or a clip changes.
    fn offset(&mut self) -> i32 {
        let (first, last, last_inside) = self.notable_offsets();
        if self.random.percent(35) {
            self.random.pick(&[
                first,
                first + 1,
                -1,
                0,
                0,
                last_inside,
                last_inside,
                last_inside + 1,
                last - 1,
                last,
            ])
        } else {
            self.random.between(first, last)
        }
    }

    /// Flips one of `among`, often its first or last, where loops and early exits go wrong.
    fn flip_one(&mut self, grooves: Square, among: &Square) -> Square {
        let cells = among.set_cells();
        let Some(any) = self.random.pick_if_any(&cells) else { return grooves };
        let (row, col) = self.random.pick(&[any, any, any, cells[0], cells[cells.len() - 1]]);
        grooves.with((row, col), !grooves.get(row, col))
    }

    /// The overhang comes back on the far side, as negative indices and flat arrays make it.
    fn wrapped(&mut self, key: &Square, row: i32, col: i32) -> Square {
        let (side, into_next_row) = (self.lock_side as i32, self.random.percent(30));
        key.set_cells().into_iter().fold(Square::blank(self.lock_side), |grooves, (i, j)| {
            let (i, j) = (i as i32 + row, j as i32 + col);
            let i = if into_next_row { i + j.div_euclid(side) } else { i.rem_euclid(side) };
            if (0..side).contains(&i) {
                grooves.with((i as usize, j.rem_euclid(side) as usize), true)
            } else {
                grooves
            }
        })
    }

    /// (1, 10 + x) and (11, x) read the same when joined. A bump lands on one, and the groove is
    /// on that one, on its twin, or on both.
    fn joined_coordinates(&mut self) -> Case {
        let x = self.random.below(self.lock_side - 10);
        let (target, twin) = self.random.pick(&[((1, 10 + x), (11, x)), ((11, x), (1, 10 + x))]);
        let bump = (self.random.below(self.key_side), self.random.below(self.key_side));
        let key = keys::sparse(self.key_side, self.random).with(bump, true);
        let fit = key.placed(
            self.lock_side,
            target.0 as i32 - bump.0 as i32,
            target.1 as i32 - bump.1 as i32,
        );
        let (on_target, on_twin) =
            self.random.pick(&[(true, false), (false, true), (false, true), (true, true)]);
        Case {
            key: key.turned(self.random.pick(&Rotation::ALL)),
            grooves: fit.with(target, on_target).with(twin, on_twin),
        }
    }
}
