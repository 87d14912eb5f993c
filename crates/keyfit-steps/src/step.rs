//! The steps that a solution is taken apart into.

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
