//! Turns tree-sitter's tree into ours. It drops comments and wrappers, tells variables from other
//! names, and puts a block around every body that has none.

use super::draft::{Draft, Setting};
use super::{Fence, Grammar, NodeData, Role};

/// Deeper code is not a learner's, and would overflow the stack here.
const MAX_DEPTH: usize = 200;

/// tree-sitter's names of fields that are kept. Any other becomes an empty string.
const FIELDS: &str =
    "body condition declarator label name object parameter parameters size type value";

pub(super) fn nodes(grammar: &Grammar, text: &str) -> Option<Vec<NodeData>> {
    let parsed = Some(grammar.parse(text)).filter(|parsed| !parsed.root_node().has_error())?;
    let mut root = draft(grammar, parsed.root_node(), "", 0)?;
    even_out(grammar, &mut root, Setting { text, is_statement: false, callee: "" });
    root.range = 0..text.len();
    let mut nodes = Vec::new();
    flatten(root, None, &mut nodes);
    Some(nodes)
}

fn draft(
    grammar: &Grammar,
    node: tree_sitter::Node<'_>,
    field: &str,
    depth: usize,
) -> Option<Draft> {
    if depth > MAX_DEPTH {
        return None;
    }
    let mut children = Vec::new();
    for (index, child) in (0..).zip(node.children(&mut node.walk())) {
        if child.is_extra() {
            continue;
        }
        let drafted =
            draft(grammar, child, node.field_name_for_child(index).unwrap_or(""), depth + 1)?;
        if grammar.wrappers.contains(&child.kind()) {
            children.extend(drafted.children);
        } else {
            children.push(drafted);
        }
    }
    // A comment after the last statement of an indented block would otherwise belong to it.
    let end = children.last().map_or(node.end_byte(), |last| last.range.end);
    Some(Draft {
        role: if node.is_named() { grammar.role_of(node.kind()) } else { Role::Token },
        field: FIELDS.split(' ').find(|&known| known == field).unwrap_or(""),
        range: node.start_byte()..end,
        children,
    })
}

fn even_out(grammar: &Grammar, node: &mut Draft, setting: Setting<'_>) {
    (grammar.reshape)(node, setting);
    mark_labels(node);
    add_blocks(node, setting.text);

    // If a statement has no role, as Kotlin's `when` hasn't, its children count as statements too.
    let is_statement =
        matches!(node.role, Role::Block(_)) || (setting.is_statement && node.role == Role::Other);
    let callee = if node.role == Role::Call { callee_name(node, setting.text) } else { "" };
    for child in &mut node.children {
        even_out(grammar, child, Setting { is_statement, callee, ..setting });
    }
}

fn callee_name<'a>(callee: &Draft, text: &'a str) -> &'a str {
    match (callee.role, &callee.children[..]) {
        (Role::Call, [inner, ..]) | (Role::Member, [.., inner]) => callee_name(inner, text),
        _ => &text[callee.range.clone()],
    }
}

fn mark_labels(node: &mut Draft) {
    let last = node.children.len().saturating_sub(1);
    for (index, child) in node.children.iter_mut().enumerate() {
        let is_label = match node.role {
            Role::Member => index == last,
            Role::Call => child.field == "name" || (index == 0 && child.field != "object"),
            Role::Function | Role::Lambda | Role::Class | Role::Other => child.field == "name",
            Role::Break | Role::Continue => true,
            Role::Return => child.field == "label",
            _ => false,
        };
        if is_label && child.role == Role::Name {
            child.role = Role::Label;
        }
    }
}

fn add_blocks(node: &mut Draft, text: &str) {
    let parts = node.positions(|child| child.role != Role::Token);
    let token = |word: &str| {
        node.positions(|child| child.role == Role::Token && text[child.range.clone()] == *word)
            .pop()
    };
    let (first, last) = (&parts[..parts.len().min(1)], &parts[parts.len().saturating_sub(1)..]);
    let bodies = match (node.role, token(":")) {
        (Role::While, _) if token("do").is_some() => first,
        (Role::Case, Some(colon)) if colon + 1 < node.children.len() => {
            return node.wrap(colon + 1..node.children.len(), Fence::Surroundings);
        }
        (Role::Case, None) => last,
        (Role::CountingLoop | Role::EachLoop | Role::While | Role::Else, _) => last,
        (Role::If, _) => &parts[first.len()..],
        _ => &[],
    };
    for &body in bodies {
        if !matches!(node.children[body].role, Role::Block(_) | Role::Else) {
            node.wrap(body..body + 1, Fence::None);
        }
    }
}

fn flatten(draft: Draft, parent: Option<usize>, nodes: &mut Vec<NodeData>) -> usize {
    let index = nodes.len();
    let Draft { role, field, range, children } = draft;
    nodes.push(NodeData { role, field, range, parent, children: Vec::new() });
    nodes[index].children =
        children.into_iter().map(|child| flatten(child, Some(index), nodes)).collect();
    index
}
