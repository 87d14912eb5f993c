//! Works out a grid's name from the words before it.

use crate::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Name {
    #[default]
    None,
    /// `is_field`: the whole name of an object's field, as in `"key":`.
    Role { role: Role, is_field: bool },
    /// A name that is neither, as in `directions =`.
    Other { is_field: bool },
}

impl Name {
    pub(super) fn of(role: Role) -> Self {
        Self::Role { role, is_field: false }
    }

    pub(super) fn role(self) -> Option<Role> {
        match self {
            Self::Role { role, .. } => Some(role),
            _ => None,
        }
    }
}

/// The roles that the words since the last `=` or `:` speak of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mentioned {
    #[default]
    Nothing,
    One(Role),
    /// Both side by side, as in a table's header or `lock, key = …`. It holds the first.
    InOrder(Role),
    /// Both, as in the title "Lock and Key".
    Unclear,
}

/// What has been said since the last grid, at one depth of brackets.
#[derive(Clone, Debug, Default)]
pub(super) struct Label {
    /// What the last `=` or `:` assigns to.
    assigned: Name,
    /// The role for the grid after the next, from `lock, key = …`.
    then: Option<Role>,
    mentioned: Mentioned,
    last_word: LastWord,
    /// The last token was `=`, so the statement goes on past a line's end.
    awaits_value: bool,
    /// A comma has come since `assigned` was set.
    is_next_item: bool,
    /// Its line has ended. It still names a grid that follows, but a new word replaces it.
    is_stale: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct LastWord {
    /// Its role, while only separators have followed.
    role: Option<Role>,
    is_exact: bool,
    is_quoted: bool,
}

impl Label {
    pub(super) fn word(&mut self, word: &str, is_quoted: bool) {
        // A prompt's `>>> lock` names the `array(…)` on the line below.
        if self.is_stale && !matches!(word, "array" | "matrix" | "tensor") {
            *self = Self::default();
        }
        // `for dy, dx in [(0, 1), (1, 0)]` is no case.
        if !is_quoted && matches!(word, "in" | "return") && self.mentioned == Mentioned::Nothing {
            self.assigned = Name::Other { is_field: false };
        }
        let role = match Role::mentions(word) {
            [true, true] => {
                self.mentioned = Mentioned::Unclear;
                None
            }
            [key, lock] => (key || lock).then_some(if key { Role::Key } else { Role::Lock }),
        };
        if let Some(role) = role {
            self.mention(role);
        }
        let is_exact =
            ["key", "lock", "열쇠", "자물쇠"].iter().any(|name| word.eq_ignore_ascii_case(name));
        // These endings mean "and", as in the problem's title.
        let role = role.filter(|_| !word.ends_with(['와', '과', '랑']));
        (self.last_word, self.awaits_value) = (LastWord { role, is_exact, is_quoted }, false);
    }

    pub(super) fn mention(&mut self, role: Role) {
        if self.is_stale {
            *self = Self::default();
        }
        self.mentioned = match self.mentioned {
            Mentioned::Nothing => Mentioned::One(role),
            Mentioned::One(first) if first == role => self.mentioned,
            Mentioned::One(first) if self.last_word.role == Some(first) => {
                Mentioned::InOrder(first)
            }
            _ => Mentioned::Unclear,
        };
    }

    pub(super) fn symbol(&mut self, symbol: char) {
        if !"|*`\"'".contains(symbol) {
            self.last_word.role = None;
        }
    }

    pub(super) fn comma(&mut self) {
        self.is_next_item = true;
        if matches!(self.assigned, Name::Other { .. }) {
            self.assigned = Name::None;
        }
    }

    pub(super) fn assign(&mut self, sign: char, is_in_braces: bool) {
        let is_field = sign == ':' && (self.last_word.is_quoted || is_in_braces);
        let named = |role| Name::Role { role, is_field: is_field && self.last_word.is_exact };
        self.assigned = match (self.mentioned, self.last_word.role) {
            (Mentioned::One(role), _) => named(role),
            (Mentioned::InOrder(first), _) => {
                self.then = Some(first.other());
                Name::of(first)
            }
            (Mentioned::Unclear, Some(role)) if sign == '=' || is_field => named(role),
            // The `=` of `val key: Array<IntArray> =`.
            _ if self.assigned != Name::None && !self.is_next_item && !self.is_stale => {
                self.assigned
            }
            // A caption such as `Input:` names nothing.
            _ if sign == '=' || is_field => Name::Other { is_field },
            _ => Name::None,
        };
        *self = Self {
            assigned: self.assigned,
            then: self.then,
            awaits_value: sign == '=',
            ..Self::default()
        };
    }

    /// Notes any value, such as a number.
    pub(super) fn value(&mut self) {
        self.awaits_value = false;
    }

    pub(super) fn end_line(&mut self) {
        self.is_stale = !self.awaits_value;
    }

    pub(super) fn awaits_value(&self) -> bool {
        self.awaits_value
    }

    pub(super) fn is_assigned(&self) -> bool {
        self.assigned != Name::None
    }

    /// The first column, if the words are a table's header.
    pub(super) fn header(&self) -> Option<Role> {
        match self.mentioned {
            Mentioned::InOrder(first) => Some(first),
            _ => None,
        }
    }

    /// The role of words that assign nothing, as after a grid.
    pub(super) fn remark(&self) -> Option<Role> {
        match self.mentioned {
            Mentioned::One(role) if !self.is_stale => Some(role),
            _ => None,
        }
    }

    /// The name for a grid that starts here.
    pub(super) fn name(&self) -> Name {
        match (self.assigned, self.mentioned) {
            (Name::None, Mentioned::One(role)) => Name::of(role),
            (Name::Other { .. }, _) if self.is_stale => Name::None,
            (assigned, _) => assigned,
        }
    }

    /// Forgets the words, now that a grid has used them.
    pub(super) fn spend(&mut self) {
        *self = Self { assigned: self.then.map_or(Name::None, Name::of), ..Self::default() };
    }
}
