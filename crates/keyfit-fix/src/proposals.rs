//! Gathers the edits that a rule proposes.

use keyfit_source::syntax::Node;

use crate::change::{Change, Side};
use crate::dialect::Dialect;
use crate::edit::{Edit, Tier};
use crate::purpose::{Purpose, Reason};

pub(crate) struct Proposals<'a> {
    pub(crate) dialect: &'a Dialect,
    pub(crate) rule: &'static str,
    pub(crate) tier: Tier,
    pub(crate) edits: Vec<Edit>,
}

impl<'a> Proposals<'a> {
    pub(crate) fn new(dialect: &'a Dialect) -> Self {
        Self { dialect, rule: "", tier: Tier::LastResort, edits: Vec::new() }
    }

    /// Proposes an edit, at the cost of the rule's tier.
    pub(crate) fn offer(
        &mut self,
        purpose: &'static Purpose,
        changes: impl IntoIterator<Item = Change>,
    ) -> &mut Edit {
        let reason = Reason { rule: self.rule, purpose, old: String::new(), new: String::new() };
        let changes = changes.into_iter().collect();
        self.edits.push_mut(Edit::new(changes, reason, self.tier as u32))
    }

    /// Proposes `text` in place of `node`, and quotes both.
    pub(crate) fn replace(
        &mut self,
        purpose: &'static Purpose,
        node: Node<'_>,
        text: &str,
    ) -> &mut Edit {
        self.offer(purpose, [Change::replace(node, text)]).quoting(node.text(), text)
    }

    pub(crate) fn insert(
        &mut self,
        purpose: &'static Purpose,
        side: Side,
        beside: Node<'_>,
        code: &str,
    ) -> &mut Edit {
        self.offer(purpose, [Change::insert(side, beside, code)])
    }
}
