//! How each language writes the few things that edits add, in the style of the file at hand.

use super::syntax::{Node, Role, Tree};
use crate::Language::{self, Cpp, Java, JavaScript, Kotlin, Python};

pub(super) struct Dialect {
    pub(super) language: Language,
    /// One level of indentation.
    pub(super) indent: String,
    /// What the file puts on both sides of `+`: a space, or nothing.
    sum_gap: &'static str,
    /// The same for `==`.
    comparison_gap: &'static str,
    /// The same for `=`.
    assignment_gap: &'static str,
    /// What it puts between `if` and `(`.
    keyword_gap: &'static str,
    /// What ends a statement.
    pub(super) end: &'static str,
}

impl Dialect {
    pub(super) fn of(tree: &Tree) -> Self {
        let gap_after = |tokens: Vec<Node<'_>>| {
            let spaced =
                tokens.iter().filter(|token| tree.text[token.end()..].starts_with(' ')).count();
            if 2 * spaced >= tokens.len() { " " } else { "" }
        };
        let operators = |is_wanted: fn(&Node<'_>) -> bool| {
            tree.nodes().filter(is_wanted).filter_map(Node::operator_token).collect()
        };
        let indents = tree.statements().map(indentation).filter(|indent| !indent.is_empty());
        let first_step = tree.statements().find_map(|inner| {
            let step = indentation(inner).strip_prefix(indentation(inner.outer_statement()?))?;
            (!step.is_empty()).then_some(step)
        });
        let has_semicolons = tree.statements().any(|statement| statement.text().ends_with(';'));
        Self {
            language: tree.language,
            indent: first_step.or(indents.min()).unwrap_or("    ").to_owned(),
            sum_gap: gap_after(operators(|node| node.is_operation(&["+", "-"]))),
            comparison_gap: gap_after(operators(|node| node.is_comparison())),
            assignment_gap: gap_after(operators(|node| node.is(Role::Assignment))),
            keyword_gap: gap_after(
                tree.all(Role::If).filter_map(|node| node.token(&["if"])).collect(),
            ),
            end: match tree.language {
                Python | Kotlin => "",
                JavaScript if !has_semicolons => "",
                _ => ";",
            },
        }
    }

    pub(super) fn boolean(&self, value: bool) -> &'static str {
        match (self.language, value) {
            (Python, true) => "True",
            (Python, false) => "False",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    pub(super) fn and(&self) -> &'static str {
        if self.language == Python { " and " } else { " && " }
    }

    pub(super) fn or(&self) -> &'static str {
        if self.language == Python { " or " } else { " || " }
    }

    pub(super) fn not(&self, operand: Node<'_>) -> String {
        match self.language {
            Python if !operand.is_logical() => format!("not {}", operand.text()),
            Python => format!("not ({})", operand.text()),
            _ => format!("!{}", grouped(operand)),
        }
    }

    /// `template` is written with a space around each operator, which the file may not want.
    pub(super) fn arithmetic(&self, template: &str) -> String {
        let gap = self.sum_gap;
        ["+", "-", "*"].iter().fold(template.to_owned(), |text, sign| {
            text.replace(&format!(" {sign} "), &format!("{gap}{sign}{gap}"))
        })
    }

    pub(super) fn compare(&self, left: &str, operator: &str, right: &str) -> String {
        let strict =
            if self.language == JavaScript && matches!(operator, "==" | "!=") { "=" } else { "" };
        format!("{left}{gap}{operator}{strict}{gap}{right}", gap = self.comparison_gap)
    }

    /// The number of items, as a number that can be negative.
    pub(super) fn length(&self, list: &str) -> String {
        match self.language {
            Python => format!("len({list})"),
            JavaScript | Java => format!("{list}.length"),
            Cpp => format!("(int){list}.size()"),
            Kotlin => format!("{list}.size"),
        }
    }

    pub(super) fn statement(&self, code: &str) -> String {
        format!("{code}{}", self.end)
    }

    pub(super) fn assign(&self, target: &str, value: &str) -> String {
        self.statement(&format!("{target}{gap}={gap}{value}", gap = self.assignment_gap))
    }

    /// A new variable that holds a number, or under `is_grid` a grid.
    pub(super) fn declare(&self, name: &str, value: &str, is_grid: bool) -> String {
        let keyword = match self.language {
            Python => "",
            JavaScript => "const ",
            Kotlin => "val ",
            Cpp | Java if !is_grid => "int ",
            Cpp => "auto ",
            Java => "int[][] ",
        };
        self.assign(&format!("{keyword}{name}"), value)
    }

    pub(super) fn return_value(&self, value: &str) -> String {
        self.statement(&format!("return {value}"))
    }

    /// `statement` already has its end.
    pub(super) fn only_if(&self, condition: &str, statement: &str) -> String {
        match self.language {
            Python => format!("if {condition}:\n{}{statement}", self.indent),
            _ => format!("if{}({condition}) {statement}", self.keyword_gap),
        }
    }

    /// A grid with rows of its own.
    pub(super) fn deep_copy(&self, grid: &str) -> String {
        match self.language {
            Python => format!("[row[:] for row in {grid}]"),
            JavaScript => format!("{grid}.map((row) => [...row])"),
            Cpp => grid.to_owned(),
            Java => {
                format!("java.util.Arrays.stream({grid}).map(int[]::clone).toArray(int[][]::new)")
            }
            Kotlin => format!("{grid}.map {{ it.copyOf() }}.toTypedArray()"),
        }
    }

    pub(super) fn row_copy(&self, row: &str) -> String {
        match self.language {
            Python => format!("{row}[:]"),
            JavaScript => format!("[...{row}]"),
            Cpp => row.to_owned(),
            Java => format!("{row}.clone()"),
            Kotlin => format!("{row}.copyOf()"),
        }
    }
}

/// The text of an expression, in parentheses unless it is one piece anyway.
pub(super) fn grouped(expression: Node<'_>) -> String {
    match expression.role() {
        Role::Binary | Role::Ternary | Role::Assignment => format!("({})", expression.text()),
        _ => expression.text().to_owned(),
    }
}

/// The blanks at the start of the line on which `node` starts.
pub(super) fn indentation(node: Node<'_>) -> &str {
    let text = &node.tree.text;
    let line = &text[text[..node.start()].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The text from one statement through another, without the indentation of the first.
pub(super) fn dedented(first: Node<'_>, last: Node<'_>) -> String {
    first.tree.text[first.start()..last.end()].replace(&format!("\n{}", indentation(first)), "\n")
}

/// `code` with `indent` before each line but the first. Empty lines stay empty.
pub(super) fn indented(code: &str, indent: &str) -> String {
    let mut lines = code.split('\n');
    let first = lines.next().unwrap_or("").to_owned();
    lines.fold(first, |text, line| {
        format!("{text}\n{}{line}", if line.is_empty() { "" } else { indent })
    })
}
