//! An expression as a sum of terms, so that an edit comes out tidy: `n - 1` plus one is `n`.

use keyfit_source::syntax::{Node, Role};

use crate::dialect::Dialect;

#[derive(Clone)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<Term>,
}

#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) is_negative: bool,
    pub(crate) text: String,
}

impl Term {
    pub(crate) fn constant(&self) -> Option<i64> {
        self.text.parse::<i64>().ok().map(|size| if self.is_negative { -size } else { size })
    }
}

pub(crate) fn is_sum(node: Node<'_>) -> bool {
    node.is_operation(&["+", "-"])
}

impl Sum {
    pub(crate) fn of(node: Node<'_>) -> Self {
        let term = |is_negative, text: &str| Term { is_negative, text: text.to_owned() };
        if let Some((left, right)) = node.sides().filter(|_| is_sum(node)) {
            let mut sum = Self::of(left);
            sum.terms.push(term(node.operator() == "-", right.text()));
            return sum;
        }
        let is_negated = node.literal().is_some_and(i64::is_negative)
            || (node.is(Role::Unary) && node.operator() == "-");
        // `a << b` plus one must not become `a << b + 1`.
        let binds_loosely = node.is(Role::Ternary)
            || (node.is(Role::Binary) && !node.is_operation(&["*", "/", "//", "%", "**"]));
        let only = match node.text() {
            text if is_negated => term(true, text[1..].trim_start()),
            text if binds_loosely => term(false, &format!("({text})")),
            text => term(false, text),
        };
        Self { terms: vec![only] }
    }

    pub(crate) fn has_constant(&self) -> bool {
        self.terms.iter().any(|term| term.constant().is_some())
    }

    pub(crate) fn shifted(&self, by: i64) -> Self {
        let mut terms = self.terms.clone();
        let position =
            terms.iter().position(|term| term.constant().is_some()).unwrap_or(terms.len());
        let value = terms.get(position).and_then(Term::constant).unwrap_or(0).saturating_add(by);
        let constant = Term { is_negative: value < 0, text: value.unsigned_abs().to_string() };
        terms.splice(position..terms.len().min(position + 1), (value != 0).then_some(constant));
        Self { terms }
    }

    /// With a further term, which goes before any constant at the end.
    pub(crate) fn plus(&self, is_negative: bool, text: &str) -> Self {
        let mut terms = self.shifted(0).terms;
        let ends_in_constant = terms.last().is_some_and(|term| term.constant().is_some());
        terms.insert(
            terms.len() - usize::from(ends_in_constant),
            Term { is_negative, text: text.to_owned() },
        );
        Self { terms }
    }

    /// Written to take the place of `node`.
    pub(crate) fn in_place_of(&self, node: Node<'_>, dialect: &Dialect) -> String {
        let mut text = String::new();
        for (position, term) in self.terms.iter().enumerate() {
            let sign = if term.is_negative { "-" } else { "+" };
            match position {
                0 if term.is_negative => text += sign,
                0 => {}
                _ => text += &dialect.arithmetic(&format!(" {sign} ")),
            }
            text += &term.text;
        }
        match self.terms.len() {
            0 => "0".into(),
            1 => text,
            _ => fitted(node, &text),
        }
    }
}

/// `sum`, in parentheses if the place of `node` binds tighter than `+`.
pub(crate) fn fitted(node: Node<'_>, sum: &str) -> String {
    let binds_tighter = node.parent().is_some_and(|parent| {
        parent.is_operation(&["*", "/", "//", "%", "**"])
            || (parent.is_operation(&["-"]) && !node.is_first_part())
            || parent.is(Role::Unary)
    });
    if binds_tighter { format!("({sum})") } else { sum.to_owned() }
}
