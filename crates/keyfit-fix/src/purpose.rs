//! What an edit is for: what the learner is told of it, and what the search must know of it.

use keyfit_check::Finding;
use keyfit_steps::Step;

/// Whether a finding points to an edit.
pub(crate) type Sign = fn(&Finding) -> bool;

#[derive(Debug)]
pub struct Purpose {
    /// One sentence on what was wrong, with `{old}` and `{new}` for the code that it quotes.
    pub english: &'static str,
    /// The same. No particle whose form depends on the sound before it may follow quoted code.
    pub korean: &'static str,
    pub(crate) effect: Effect,
    /// This puts it ahead of all others.
    pub(crate) sure_after: Sign,
}

/// What an edit does, where the search treats it apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Usual,
    /// It may add code that this step lacks. A step has no lines for that, so it may go anywhere.
    Supplies(Step),
    RemovesAStatement,
    RemovesACondition,
    /// The fault spoils the test from a loop around it, or from a class.
    MendsTheTestFromOutside,
    ReplacesTheTurn,
    /// It makes an array larger. A trial's build may hide an overrun, and so can't judge this.
    Enlarges,
    SpeedsUp,
}

impl Purpose {
    pub(crate) const fn new(english: &'static str, korean: &'static str) -> Self {
        Self { english, korean, effect: Effect::Usual, sure_after: |_| false }
    }

    pub(crate) const fn with(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub(crate) const fn sure_after(self, sign: Sign) -> Self {
        Self { sure_after: sign, ..self }
    }
}

/// The sentence stands for the whole.
impl PartialEq for Purpose {
    fn eq(&self, other: &Self) -> bool {
        self.english == other.english
    }
}

/// Why one edit is made.
#[derive(Clone, Debug)]
pub struct Reason {
    /// The name of the rule that proposed it.
    pub rule: &'static str,
    pub purpose: &'static Purpose,
    /// The code that the sentence quotes.
    pub old: String,
    pub new: String,
}
