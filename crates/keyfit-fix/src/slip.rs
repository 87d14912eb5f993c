//! What an edit puts right.

/// A kind of mistake in the code. A [`Cause`](keyfit_check::diagnosis::Cause) is one in the behaviour.
///
/// It is more than a label. `priors` favours the slips that suit a cause, and `material` and `search`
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
    // Traps of the language.
    Shadowed,
    SharedCounter,
    CallbackReturn,
    Identity,
    Iterator,
    Undefined,
    Unsigned,
    Separator,
    TooSmall,
    // Slowness.
    Printing,
    SlowCopy,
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
