//! Turns tree-sitter's tree into ours. It drops comments and wrappers, tells variables from other
//! names, and puts a block around every body that has none.

use std::ops::Range;

use super::grammars::{WRAPPERS, role_of};
use super::{Fence, NodeData, Role};
use crate::Language;

/// Deeper code is not a learner's, and would overflow the stack here.
const MAX_DEPTH: usize = 200;

/// The Kotlin functions that make nothing of their lambda's last value.
const RUNS_STATEMENTS: [&str; 3] = ["repeat", "forEach", "forEachIndexed"];

/// A node that still owns its children.
struct Draft {
    role: Role,
    field: &'static str,
    range: Range<usize>,
    children: Vec<Draft>,
}

pub(super) fn nodes(language: Language, text: &str) -> Option<Vec<NodeData>> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&language.grammar()).ok()?;
    let parsed = parser.parse(text, None).filter(|parsed| !parsed.root_node().has_error())?;
    let lowering = Lowering { language, text };
    let mut root = lowering.draft(parsed.root_node(), "", 0)?;
    root.range = 0..text.len();
    lowering.even_out(&mut root, false, false);
    let mut nodes = Vec::new();
    flatten(root, None, &mut nodes);
    Some(nodes)
}

fn flatten(draft: Draft, parent: Option<usize>, nodes: &mut Vec<NodeData>) -> usize {
    let index = nodes.len();
    let Draft { role, field, range, children } = draft;
    nodes.push(NodeData { role, field, range, parent, children: Vec::new() });
    nodes[index].children =
        children.into_iter().map(|child| flatten(child, Some(index), nodes)).collect();
    index
}

struct Lowering<'a> {
    language: Language,
    text: &'a str,
}

impl Lowering<'_> {
    fn draft(&self, node: tree_sitter::Node<'_>, field: &str, depth: usize) -> Option<Draft> {
        if depth > MAX_DEPTH {
            return None;
        }
        let mut children = Vec::new();
        for (index, child) in (0..).zip(node.children(&mut node.walk())) {
            if child.is_extra() {
                continue;
            }
            let draft =
                self.draft(child, node.field_name_for_child(index).unwrap_or(""), depth + 1)?;
            if WRAPPERS.contains(&child.kind()) {
                children.extend(draft.children);
            } else {
                children.push(draft);
            }
        }
        let role = self.role(node);
        // A comment after the last statement would otherwise belong to a Python block.
        let end = match children.last() {
            Some(last) if self.language == Language::Python => last.range.end,
            _ => node.end_byte(),
        };
        Some(Draft { role, field: known_field(field), range: node.start_byte()..end, children })
    }

    fn role(&self, node: tree_sitter::Node<'_>) -> Role {
        if !node.is_named() {
            return Role::Token;
        }
        let (role, text) = (role_of(self.language, node.kind()), &self.text[node.byte_range()]);
        // Kotlin's grammar takes these keywords for names.
        let is_kotlin_word = self.language == Language::Kotlin
            && matches!(node.kind(), "identifier" | "labeled_expression");
        match text.split('@').next() {
            Some("true" | "false") if is_kotlin_word => Role::Boolean,
            Some("break") if is_kotlin_word => Role::Break,
            Some("continue") if is_kotlin_word => Role::Continue,
            _ if role == Role::Unary && (text.ends_with("++") || text.ends_with("--")) => {
                Role::Step
            }
            _ => role,
        }
    }

    /// `is_statement`: nothing uses the node's value. `runs_statements`: the same for its lambda.
    fn even_out(&self, node: &mut Draft, is_statement: bool, runs_statements: bool) {
        if self.language == Language::Kotlin {
            self.even_out_kotlin(node, is_statement, runs_statements);
        }
        if self.language == Language::Python && matches!(node.role, Role::Block(_)) {
            let line_so_far = self.text[..node.range.start].rsplit('\n').next().unwrap_or("");
            if !line_so_far.trim().is_empty() {
                node.role = Role::Block(Fence::None);
            }
        }
        self.mark_labels(node);
        self.add_blocks(node, is_statement);

        let runs_statements =
            node.role == Role::Call && RUNS_STATEMENTS.contains(&self.callee_name(node));
        let holds_statements = matches!(node.role, Role::Block(_));
        // The cases of a `when` are statements if it is one.
        let passes_on = is_statement && node.role == Role::Other;
        for child in &mut node.children {
            self.even_out(child, holds_statements || passes_on, runs_statements);
        }
    }

    fn even_out_kotlin(&self, node: &mut Draft, is_statement: bool, runs_statements: bool) {
        match node.role {
            Role::If | Role::Case if !is_statement => {
                node.role = if node.role == Role::If { Role::Ternary } else { Role::Other };
                // The last line of such a block is its value, and can't be moved or removed.
                for branch in
                    node.children.iter_mut().filter(|child| matches!(child.role, Role::Block(_)))
                {
                    branch.role = Role::Other;
                }
            }
            // `a until b`.
            Role::Binary if node.children.len() == 3 => node.children[1].role = Role::Token,
            Role::Lambda => {
                let is_code = |child: &Draft| !matches!(child.role, Role::Token | Role::Parameters);
                let code: Vec<usize> = positions(node, is_code);
                let statements =
                    if runs_statements { &code[..] } else { &code[..code.len().saturating_sub(1)] };
                if let (Some(&first), Some(&last)) = (statements.first(), statements.last()) {
                    wrap(node, first..last + 1, Fence::Surroundings);
                }
            }
            _ => {}
        }
    }

    fn callee_name(&self, call: &Draft) -> &str {
        let mut callee = call;
        loop {
            callee = match callee.role {
                Role::Call => &callee.children[0],
                Role::Member => &callee.children[callee.children.len() - 1],
                _ => return &self.text[callee.range.clone()],
            };
        }
    }

    fn mark_labels(&self, node: &mut Draft) {
        let last = node.children.len().saturating_sub(1);
        let is_java = self.language == Language::Java;
        for (index, child) in
            node.children.iter_mut().enumerate().filter(|(_, child)| child.role == Role::Name)
        {
            let is_label = match node.role {
                Role::Member => index == last,
                Role::Call if !is_java => index == 0,
                Role::Call | Role::Function | Role::Lambda | Role::Class | Role::Other => {
                    child.field == "name"
                }
                Role::Break | Role::Continue => true,
                Role::Return => child.field == "label",
                _ => false,
            };
            if is_label {
                child.role = Role::Label;
            }
        }
    }

    fn add_blocks(&self, node: &mut Draft, is_statement: bool) {
        let parts = positions(node, |child| child.role != Role::Token);
        let token = |word: &str| {
            positions(node, |child| {
                child.role == Role::Token && self.text[child.range.clone()] == *word
            })
            .pop()
        };
        let bodies: Vec<usize> = match node.role {
            Role::While if token("do").is_some() => parts.into_iter().take(1).collect(),
            Role::CountingLoop | Role::EachLoop | Role::While => {
                parts.last().copied().into_iter().collect()
            }
            Role::If => parts.into_iter().skip(1).collect(),
            Role::Else => parts.last().copied().into_iter().collect(),
            Role::Case if self.language == Language::Kotlin && is_statement => {
                parts.last().copied().into_iter().collect()
            }
            Role::Case => {
                if let Some(colon) = token(":").filter(|colon| colon + 1 < node.children.len()) {
                    wrap(node, colon + 1..node.children.len(), Fence::Surroundings);
                }
                Vec::new()
            }
            _ => Vec::new(),
        };
        for body in bodies {
            if !matches!(node.children[body].role, Role::Block(_) | Role::Else) {
                wrap(node, body..body + 1, Fence::None);
            }
        }
    }
}

fn positions(node: &Draft, is_wanted: impl Fn(&Draft) -> bool) -> Vec<usize> {
    (0..node.children.len()).filter(|&index| is_wanted(&node.children[index])).collect()
}

/// Puts some of a node's children into a new block.
fn wrap(node: &mut Draft, which: Range<usize>, fence: Fence) {
    let children: Vec<Draft> = node.children.drain(which.clone()).collect();
    let range = children[0].range.start..children[children.len() - 1].range.end;
    node.children
        .insert(which.start, Draft { role: Role::Block(fence), field: "body", range, children });
}

/// The fields that anything asks for.
fn known_field(field: &str) -> &'static str {
    const FIELDS: &str =
        "body condition declarator label name object parameter parameters size type value";
    FIELDS.split(' ').find(|&known| known == field).unwrap_or("")
}
