//! What an edit puts right.

/// A kind of mistake in the code. A [`Cause`](crate::diagnosis::Cause) is one in the behaviour.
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

/// The slip behind one edit. `old` and `new` are the code concerned, where that is short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub slip: Slip,
    pub old: String,
    pub new: String,
}
