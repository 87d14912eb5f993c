//! What was shown of each step, without words.

use keyfit::internal::Pose;
use keyfit::{Grid, Placement};
use keyfit_check::Case;

/// In the order of the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// The board, its padding and the sizes.
    Setup,
    Turn,
    Slide,
    /// Laying the key on the lock, and deciding whether it fits.
    Test,
    /// What one placement leaves to the next.
    Restore,
    /// A special case that answers without the search, or one that is missing.
    Shortcut,
}

impl Step {
    pub const ALL: [Self; 6] =
        [Self::Setup, Self::Turn, Self::Slide, Self::Test, Self::Restore, Self::Shortcut];

    /// The name in JSON. Programs depend on these.
    pub fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Turn => "turn",
            Self::Slide => "slide",
            Self::Test => "test",
            Self::Restore => "restore",
            Self::Shortcut => "shortcut",
        }
    }
}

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
    /// A wrong step has some, and a suspect may.
    pub evidence: Option<Evidence>,
}

/// What the code really did.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub fault: Fault,
    /// The smallest case found that shows it.
    pub case: Case,
    /// The placement that it accepted, rejected or never tried.
    pub placement: Option<Placement>,
    pub replay: Option<Replay>,
    /// The round that goes wrong, if one does.
    pub(crate) round: Option<u32>,
}

/// The learner's own search on the case of some evidence.
#[derive(Clone, Debug)]
pub struct Replay {
    /// In the order of the code, without those in which the key misses the lock.
    pub placements: Vec<Placement>,
    /// Whether the last is the one that goes wrong. If not, the fault is one that isn't among them.
    pub ends_at_the_fault: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The poses that it tries. They lack a rotation, or have a mirror image.
    Poses(Vec<Pose>),
    /// What it makes of the case's key, if that could be seen. It is no pose of the key.
    Garbles(Option<Box<Grid>>),
    /// The turn also moves the key, so the slide covers other offsets than it did before.
    TurnsOffCentre,
    /// The (row, col) that it tries in the pose of the placement, if all are known.
    MissesOffsets(Option<Vec<(i32, i32)>>),
    /// As many offsets as it needs, but not the same ones.
    ShiftedOffsets(Vec<(i32, i32)>),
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
    /// A placement is judged rightly alone, and wrongly after the one given here, whose bumps lay on
    /// these cells of the lock.
    LeavesBehind(Option<(Placement, Vec<(usize, usize)>)>),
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
