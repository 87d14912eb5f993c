//! Which of the two grids a name speaks of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Key,
    Lock,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Key => Self::Lock,
            Self::Lock => Self::Key,
        }
    }

    /// The role that a name speaks of, unless it speaks of both.
    pub fn in_name(name: &str) -> Option<Self> {
        match Self::mentions(name) {
            [true, false] => Some(Self::Key),
            [false, true] => Some(Self::Lock),
            _ => None,
        }
    }

    /// Whether `name` mentions the key, and the lock.
    pub(crate) fn mentions(name: &str) -> [bool; 2] {
        let mut lower = name.to_lowercase();
        if !lower.contains("key") && !lower.contains("lock") && lower.is_ascii() {
            return [false; 2];
        }
        // Words that only contain a role's letters. `bLock` is a lock all the same.
        for lookalike in ["block", "clock", "unlock", "keyfit", "monkey", "keyword", "keyboard"] {
            if !name.contains("Lock") || !lookalike.ends_with("lock") {
                lower = lower.replace(lookalike, " ");
            }
        }
        [
            lower.contains("key") || lower.contains("열쇠") || lower == "키",
            lower.contains("lock") || lower.contains("자물쇠"),
        ]
    }
}
