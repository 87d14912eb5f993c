//! Cases that are made for one placement.

use keyfit::Placement;
use keyfit_check::Case;
use keyfit_check::cases::Random;

use crate::geometry::{Cell, Sides};
use crate::rounds::Asked;

pub(crate) fn fits(case: &Case, placement: Placement) -> bool {
    Flaws::of(case, placement) == Flaws::NONE
}

/// What is wrong with a case in some placement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Flaws {
    pub(crate) collision: bool,
    pub(crate) groove_left: bool,
}

impl Flaws {
    pub(crate) const NONE: Self = Self { collision: false, groove_left: false };
    pub(crate) const ALL_KINDS: [Self; 4] = [
        Self::NONE,
        Self { collision: true, groove_left: false },
        Self { collision: false, groove_left: true },
        Self { collision: true, groove_left: true },
    ];

    pub(crate) fn of(case: &Case, placement: Placement) -> Self {
        let (landed, grooves) = (Sides::of(case).landed(&case.bumps(), placement), case.grooves());
        Self {
            collision: landed.iter().any(|cell| !grooves.contains(cell)),
            groove_left: grooves.iter().any(|cell| !landed.contains(cell)),
        }
    }
}

/// A random case that has just these flaws in `placement`, and at least one groove. `percent` of the
/// key's cells are bumps.
pub(crate) fn with_flaws(
    sides: Sides,
    placement: Placement,
    flaws: Flaws,
    percent: usize,
    random: &mut Random,
) -> Option<Case> {
    let mut bumps = sides.key_cells();
    bumps.retain(|_| random.percent(percent));
    bumps.push(random.pick_if_any(&sides.links(placement))?.0);
    let landed = sides.landed(&bumps, placement);
    let mut grooves = landed.clone();
    if flaws.collision {
        let closed = random.pick(&landed);
        grooves.retain(|&cell| cell != closed);
    }
    if flaws.groove_left {
        let mut free = sides.lock_cells();
        free.retain(|cell| !landed.contains(cell));
        grooves.push(random.pick_if_any(&free)?);
    }
    (!grooves.is_empty()).then(|| sides.case(&bumps, &grooves))
}

/// Cases that open in `placement` and in none that `is_tried`, the smallest first.
pub(crate) fn needing(
    sides: Sides,
    placement: Placement,
    is_tried: impl Fn(Placement) -> bool,
) -> Vec<Case> {
    let mut random = Random::new(0);
    let percents = [10, 25, 40, 60].into_iter().flat_map(|percent| [percent; 12]);
    let made = percents
        .filter_map(|percent| with_flaws(sides, placement, Flaws::NONE, percent, &mut random));
    let mut cases: Vec<Case> =
        made.filter(|case| !case.fits().into_iter().any(&is_tried)).collect();
    cases.sort();
    cases.dedup();
    cases
}

/// Takes bumps and grooves away for as long as the case `still_shows` a fault in `placement`.
pub(crate) fn lightest(
    case: Case,
    placement: Placement,
    mut still_shows: impl FnMut(&Case) -> Asked<bool>,
) -> Asked<Case> {
    for other in lighter(&case, placement) {
        if still_shows(&other)? {
            return lightest(other, placement, still_shows);
        }
    }
    Ok(case)
}

/// Each case with one bump or one groove fewer, or without a bump and the groove that it fills.
fn lighter(case: &Case, placement: Placement) -> Vec<Case> {
    let (sides, bumps, grooves) = (Sides::of(case), case.bumps(), case.grooves());
    let without = |cells: &[Cell], gone: Option<Cell>| -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| Some(cell) != gone).collect()
    };
    let fewer_bumps = bumps.iter().map(|&bump| (Some(bump), None));
    let fewer_grooves = grooves.iter().map(|&groove| (None, Some(groove)));
    let fewer_pairs = bumps.iter().map(|&bump| (Some(bump), sides.landing(bump, placement)));
    let cases = fewer_pairs.chain(fewer_bumps).chain(fewer_grooves);
    let cases =
        cases.map(|(bump, groove)| sides.case(&without(&bumps, bump), &without(&grooves, groove)));
    cases.filter(Case::has_grooves).collect()
}
