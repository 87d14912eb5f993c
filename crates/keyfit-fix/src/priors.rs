//! How far the findings favour an edit, which decides among several that would all pass.

use keyfit_check::cases::SMALL_SIDE;
use keyfit_check::diagnosis::{Cause, Mistake};
use keyfit_check::{Finding, Reply};
use keyfit_source::syntax::Tree;

use crate::Slip;
use crate::edit::{Edit, TIER_STEP};

const FOR_THE_CAUSE: u32 = 3;
const FOR_THE_LINE: u32 = 2;

/// For a slip that is only ever the reason behind one cause. It puts a far-fetched edit just ahead
/// of the commonest.
const FOR_THE_ONLY_CAUSE: u32 = 4 * TIER_STEP + 1;

pub(crate) fn discount(tree: &Tree, findings: &[Finding], edit: &Edit) -> u32 {
    let line = tree.line_of(edit.changes[0].range(tree).start);
    let by_finding = |finding: &Finding| {
        let is_at_crash = matches!(finding.reply, Reply::Crash { line: Some(crashed_at), .. } if crashed_at == line);
        by_cause(finding, edit.reason.slip) + if is_at_crash { FOR_THE_LINE } else { 0 }
    };
    findings.iter().map(by_finding).max().unwrap_or(0)
}

fn by_cause(finding: &Finding, slip: Slip) -> u32 {
    use Slip::{
        Bound, Comparison, Index, Misplaced, MissingRejection, ResultDropped, Swapped, Turn,
        Variable, WrongJump,
    };
    let likely: &[Slip] = match (finding.cause, slip) {
        (_, Slip::NoGrooves) if !finding.case.has_grooves() => return FOR_THE_ONLY_CAUSE,
        (Some(Cause::Modelled(Mistake::JoinsCoordinates(_))), Slip::Separator) => {
            return FOR_THE_ONLY_CAUSE;
        }
        (_, Slip::TooSmall) if finding.case.lock_side() > SMALL_SIDE => {
            return FOR_THE_ONLY_CAUSE;
        }
        (Some(Cause::UnequalSizes), _) => &[Variable],
        (Some(Cause::Modelled(mistake)), _) => match mistake {
            Mistake::StartsLate(_) | Mistake::StopsEarly(_) | Mistake::NoOverhang(_) => &[Bound],
            Mistake::MissingRotations(_) => &[Bound, ResultDropped, Misplaced],
            Mistake::FlipsForTurns(_) | Mistake::AlsoMirrors(_) | Mistake::TurnRepeatsIndex(_) => {
                &[Turn, Index, Swapped]
            }
            Mistake::SlidesByKeySide(_)
            | Mistake::ChecksKeySizedArea
            | Mistake::TurnsByLockSide => &[Variable],
            Mistake::CollisionsIgnored | Mistake::GroovesIgnored => &[Comparison, MissingRejection],
            Mistake::CollisionSkipsLine { .. } | Mistake::CollisionEndsScan(_) => {
                &[WrongJump, MissingRejection]
            }
            _ => &[],
        },
        _ => &[],
    };
    if likely.contains(&slip) { FOR_THE_CAUSE } else { 0 }
}
