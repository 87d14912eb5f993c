//! What in a finding makes some edits likelier than the rest.

use keyfit_check::Finding;
use keyfit_check::cases::SMALL_SIDE;
use keyfit_check::diagnosis::Cause::{self, *};

pub(crate) fn short_slide(finding: &Finding) -> bool {
    matches!(finding.cause, Some(StartsLate(_) | StopsEarly(_) | NoOverhang(_)))
}

pub(crate) fn first_bump_only(finding: &Finding) -> bool {
    matches!(finding.cause, Some(AnchorsFirstBump(_)))
}

pub(crate) fn missing_rotation(finding: &Finding) -> bool {
    matches!(finding.cause, Some(MissingRotations(_)))
}

pub(crate) fn wrong_pose(finding: &Finding) -> bool {
    matches!(finding.cause, Some(FlipsForTurns(_) | AlsoMirrors(_) | TurnRepeatsIndex(_)))
}

pub(crate) fn sizes_mixed_up(finding: &Finding) -> bool {
    finding.cause.map(Cause::name) == Some(UnequalSizes.name())
}

pub(crate) fn flaw_ignored(finding: &Finding) -> bool {
    matches!(finding.cause, Some(CollisionsIgnored | GroovesIgnored))
}

pub(crate) fn scan_cut_short(finding: &Finding) -> bool {
    matches!(finding.cause, Some(CollisionSkipsLine { .. } | CollisionEndsScan(_)))
}

pub(crate) fn joined_coordinates(finding: &Finding) -> bool {
    matches!(finding.cause, Some(JoinsCoordinates(_)))
}

pub(crate) fn no_grooves(finding: &Finding) -> bool {
    !finding.case.has_grooves()
}

pub(crate) fn only_large_locks(finding: &Finding) -> bool {
    finding.case.lock_side() > SMALL_SIDE
}
