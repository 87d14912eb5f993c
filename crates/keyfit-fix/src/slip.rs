//! What an edit puts right.

/// A kind of mistake in the code. A [`Cause`](keyfit_check::diagnosis::Cause) is one in the behaviour.
///
/// It is more than a label. `priors` favours the slips that suit a cause, and `remit` and `search`
/// treat a few by what their edits do, such as removing a whole statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    // A wrong number or name.
    Bound,
    Index,
    Value,
    Variable,
    Swapped,
    Precedence,
    Operator,
    Pivot,
    // A wrong call or name.
    Arguments,
    Misspelt,
    OutOfScope,
    // A wrong test.
    Comparison,
    Inverted,
    MissingCondition,
    ExtraCondition,
    MissingRangeCheck,
    MissingRejection,
    NoGrooves,
    // A wrong order of events.
    WrongJump,
    MissingJump,
    LeavesOneLoop,
    FallsThrough,
    ExtraStatement,
    Misplaced,
    MissingReturn,
    ReturnsEarly,
    ResultDropped,
    Overwritten,
    // Wrong state.
    NotReset,
    NotAdvanced,
    NotUndone,
    MissingCall,
    ReadsNewValue,
    SharedRows,
    ChangesCopy,
    Turn,
    TurnReplaced,
    // Traps of the language.
    Shadowed,
    SharedCounter,
    CallbackReturn,
    Identity,
    NoEquals,
    Iterator,
    Undefined,
    Unsigned,
    Separator,
    TooSmall,
    // Slowness.
    Printing,
    SlowCopy,
}

impl Slip {
    pub(crate) fn is_about_speed(self) -> bool {
        matches!(self, Self::Printing | Self::SlowCopy)
    }
}

/// Why an edit is made. `old` and `new` are the code that the slip's sentence quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The name of the rule that proposed it.
    pub rule: &'static str,
    pub slip: Slip,
    pub old: String,
    pub new: String,
}
