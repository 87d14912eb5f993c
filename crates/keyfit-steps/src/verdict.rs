//! What was shown of each step, without words.

use keyfit::internal::Pose;
use keyfit::{Grid, Placement};
use keyfit_check::Case;

use crate::Step;
use crate::scene::{Scene, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was tested apart at several sizes, with a key smaller than the lock among them.
    Right,
    Wrong,
    /// Something points here, but nothing has shown that the fault is in this step and no other.
    Suspect,
    Unknown,
}

impl Verdict {
    /// The name in JSON. Programs depend on these.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Suspect | Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub step: Step,
    pub verdict: Verdict,
    /// Of the program, from 1. Only a step that is wrong or suspect has any.
    pub lines: Vec<u32>,
    /// On the likeliest of them.
    pub span: Option<Span>,
    /// A wrong step has some, and a suspect may.
    pub evidence: Option<Evidence>,
}

impl Judged {
    /// Whether it does all that it should and more, so that no code needs adding to it.
    pub fn does_too_much(&self) -> bool {
        self.evidence.as_ref().is_some_and(|evidence| match &evidence.fault {
            Fault::Poses(poses) => Pose::all(false).iter().all(|it| poses.contains(it)),
            fault => matches!(fault, Fault::WrongShortcut(_)),
        })
    }
}

/// What the code really did.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub fault: Fault,
    /// The smallest case found that shows it.
    pub case: Case,
    /// The placement that it accepted, rejected or never tried.
    pub placement: Option<Placement>,
    pub scene: Scene,
    /// The rounds whose placements are known.
    pub(crate) placed: Vec<(u32, Placement)>,
    /// The round that goes wrong, if one does.
    pub(crate) round: Option<u32>,
}

impl Evidence {
    /// Whether its case was made to show the fault. If not, the case only has the sides at which it showed.
    pub fn has_a_telling_case(&self) -> bool {
        match self.fault {
            Fault::Poses(_) => self.placement.is_some(),
            Fault::TooFewTurns(_) | Fault::TooFewOffsets(_) | Fault::SlidesOffTheBoard => false,
            _ => true,
        }
    }

    /// The one that goes wrong, or else the nearest to the placement that is never tried.
    pub(crate) fn round_to_show(&self) -> Option<u32> {
        let distance = |tried: Placement, missing: Placement| {
            (
                Pose::of(tried) != Pose::of(missing),
                (tried.row - missing.row).abs() + (tried.col - missing.col).abs(),
            )
        };
        let nearest =
            |missing| self.placed.iter().min_by_key(|(_, tried)| distance(*tried, missing));
        let is_of_the_slide = !matches!(self.fault, Fault::Poses(_));
        self.round.or_else(|| Some(nearest(self.placement.filter(|_| is_of_the_slide)?)?.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The poses that it tries. They lack a rotation, or have a mirror image.
    Poses(Vec<Pose>),
    /// What it makes of the case's key, if that could be seen. It is no pose of the key.
    Garbles(Option<Box<Grid>>),
    /// The turn also moves the key, so the slide covers other offsets than it did before.
    TurnsOffCentre,
    MissesOffsets,
    /// As many offsets as it needs, but not the same ones.
    ShiftedOffsets,
    /// The same at some sizes only, which shows that the lock lies in the wrong place on the board.
    LockOffCentre,
    /// These two are counted, where no round shows its placement.
    TooFewTurns(u32),
    TooFewOffsets(u32),
    /// It ends the search at a placement that doesn't fit.
    GivesUp,
    /// It crashes where the key no longer touches the lock.
    SlidesOffTheBoard,
    Accepts {
        collision: bool,
        groove_left: bool,
    },
    RejectsFit,
    /// A single placement accepts a case that nothing opens.
    AcceptsTheImpossible,
    /// The answer is true though no placement was tried.
    SaysYesUntried,
    /// It doesn't look where a cell of the key lands, but somewhere else.
    Misplaces,
    NeverAccepts,
    /// All is well while the key is as large as the lock.
    NeedsEqualSides,
    Crashes {
        line: Option<u32>,
    },
    /// A placement is judged rightly alone, and wrongly after the earlier ones.
    LeavesBehind,
    /// It finds the fit, and a later placement takes the yes back.
    ForgetsAFit,
    /// The answer that it gives.
    WrongShortcut(bool),
    NoCaseForNoGrooves,
    Method(Method),
}

/// An idea that no small edit mends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It cuts out the rectangle around the grooves, and looks for that in the key.
    Rectangle,
    /// It moves the cells of the key within their array, so that bumps are lost or wrap around.
    ShiftsInArray,
    /// It compares the pattern of the bumps with that of the grooves, wherever they are.
    WholeShapes,
    Counts,
    /// Unfinished: the key is laid in one place only.
    NoSlide,
    /// Unfinished: the answer doesn't come from comparing the grids.
    NoTest,
}
