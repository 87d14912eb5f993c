//! The lines of a piece of code that are worth marking: no braces, signatures or prints.

use std::collections::BTreeSet;

use keyfit_source::syntax::{Node, Role};

use super::flow::{functions_called, is_leaf};

pub(crate) type Lines = BTreeSet<u32>;

/// With those of the functions that it calls.
pub(super) fn with_callees(code: Node<'_>) -> Lines {
    let bodies = functions_called(code)
        .into_iter()
        .filter_map(|function| function.body().or(function.last_part()));
    bodies.chain([code]).flat_map(own).collect()
}

pub(super) fn own(code: Node<'_>) -> Lines {
    let is_word = |node: &Node<'_>| {
        let is_jump = node.parent().is_some_and(Node::is_jump);
        node.children().next().is_none() && !node.is_block() && (!node.is(Role::Token) || is_jump)
    };
    let is_idle = |word: &Node<'_>| word.statement().is_some_and(is_idle);
    let words = code.walk().filter(is_word).filter(|word| !is_idle(word));
    words.map(|word| code.tree.line_of(word.start())).collect()
}

/// The lines in all of `code` that only start a loop.
pub(super) fn loop_headers(code: Node<'_>) -> Lines {
    let line_of = |node: Node<'_>| code.tree.line_of(node.start());
    let has_own_line = |node: &Node<'_>| {
        let first = node.body().and_then(|body| body.part(0));
        first.is_some_and(|first| line_of(first) > line_of(*node))
    };
    code.walk().filter(|node| node.is_loop()).filter(has_own_line).map(line_of).collect()
}

/// Whether a statement only prints, or is a docstring.
pub(super) fn is_idle(statement: Node<'_>) -> bool {
    let printers = statement.tree.grammar.library.printers;
    let expression = statement.expression();
    let is_stream = expression.names().next().is_some_and(|name| printers.contains(&name.text()));
    is_leaf(statement)
        && (expression.is_call_of(printers) || is_stream || expression.is(Role::Text))
}
