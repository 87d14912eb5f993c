//! A node that still owns its children, and so can be rearranged.

use std::ops::Range;

use super::role::{Fence, Role};

pub(crate) struct Draft {
    pub(crate) role: Role,
    /// tree-sitter's name for the node's place in its parent, or nothing.
    pub(crate) field: &'static str,
    pub(crate) range: Range<usize>,
    pub(crate) children: Vec<Draft>,
}

/// What surrounds a node.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    /// The whole source.
    pub(crate) text: &'a str,
    /// Nothing uses the node's value.
    pub(crate) is_statement: bool,
    /// If its parent is a call, the name of the function that is called.
    pub(crate) callee: &'a str,
}

impl Draft {
    /// The positions of the children that are wanted.
    pub(crate) fn positions(&self, is_wanted: impl Fn(&Self) -> bool) -> Vec<usize> {
        (0..self.children.len()).filter(|&index| is_wanted(&self.children[index])).collect()
    }

    /// Puts some of its children into a new block.
    pub(crate) fn wrap(&mut self, which: Range<usize>, fence: Fence) {
        let children: Vec<Self> = self.children.drain(which.clone()).collect();
        let range = children[0].range.start..children[children.len() - 1].range.end;
        let block = Self { role: Role::Block(fence), field: "body", range, children };
        self.children.insert(which.start, block);
    }
}
