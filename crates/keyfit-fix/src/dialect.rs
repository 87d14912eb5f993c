//! Writes the few things that edits add, in the language and the style of the file at hand.

use std::collections::BTreeSet;

use keyfit_source::Language;
pub(crate) use keyfit_source::languages::fill;
use keyfit_source::languages::{Semicolons, Spelling};
use keyfit_source::syntax::{Kind, Node, Role, Tree};

pub(crate) struct Dialect {
    pub(crate) language: Language,
    pub(crate) spelling: &'static Spelling,
    /// The names under which the file keeps the side of a grid.
    pub(crate) names_of_sides: BTreeSet<String>,
    /// One level of indentation.
    pub(crate) indent: String,
    /// What the file puts on both sides of a `+`, of a comparison and of an `=`: a space, or nothing.
    sum_gap: &'static str,
    comparison_gap: &'static str,
    assignment_gap: &'static str,
    /// What it puts between `if` and `(`.
    keyword_gap: &'static str,
    /// What ends a statement.
    end: &'static str,
}

impl Dialect {
    pub(crate) fn of(language: Language, tree: &Tree) -> Self {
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
        let spelling = language.spelling();
        let has_semicolons = match spelling.semicolons {
            Semicolons::Never => false,
            Semicolons::Optional => {
                tree.statements().any(|statement| statement.text().ends_with(';'))
            }
            Semicolons::Always => true,
        };
        Self {
            language,
            spelling,
            names_of_sides: names_of_sides(tree),
            indent: first_step.or(indents.min()).unwrap_or("    ").to_owned(),
            sum_gap: gap_after(operators(|node| node.is_operation(&["+", "-"]))),
            comparison_gap: gap_after(operators(|node| node.is_comparison())),
            assignment_gap: gap_after(operators(|node| node.is(Role::Assignment))),
            keyword_gap: gap_after(
                tree.all(Role::If).filter_map(|node| node.token(&["if"])).collect(),
            ),
            end: if has_semicolons { ";" } else { "" },
        }
    }

    pub(crate) fn boolean(&self, value: bool) -> &'static str {
        self.spelling.false_and_true[usize::from(value)]
    }

    pub(crate) fn not(&self, operand: Node<'_>) -> String {
        // As a word it binds more loosely than a comparison, and as a sign more tightly.
        let is_a_word = self.spelling.not.ends_with(' ');
        let is_plain = is_a_word && !operand.is_logical();
        self.spelling.not.to_owned()
            + &if is_plain { operand.text().into() } else { grouped(operand) }
    }

    /// `template` is written with a space around each operator, which the file may not want.
    pub(crate) fn arithmetic(&self, template: &str) -> String {
        let gap = self.sum_gap;
        ["+", "-", "*"].iter().fold(template.to_owned(), |text, sign| {
            text.replace(&format!(" {sign} "), &format!("{gap}{sign}{gap}"))
        })
    }

    pub(crate) fn compare(&self, left: &str, operator: &str, right: &str) -> String {
        let operator = match operator {
            "==" => self.spelling.equal_and_unequal[0],
            "!=" => self.spelling.equal_and_unequal[1],
            other => other,
        };
        format!("{left}{gap}{operator}{gap}{right}", gap = self.comparison_gap)
    }

    pub(crate) fn statement(&self, code: &str) -> String {
        format!("{code}{}", self.end)
    }

    pub(crate) fn assign(&self, target: &str, value: &str) -> String {
        self.statement(&format!("{target}{gap}={gap}{value}", gap = self.assignment_gap))
    }

    pub(crate) fn return_value(&self, value: &str) -> String {
        self.statement(&format!("return {value}"))
    }

    pub(crate) fn return_boolean(&self, value: bool) -> String {
        self.return_value(self.boolean(value))
    }

    /// `statement` already has its end.
    pub(crate) fn only_if(&self, condition: &str, statement: &str) -> String {
        let styled = self
            .spelling
            .only_if
            .replace("{gap}", self.keyword_gap)
            .replace("{indent}", &self.indent);
        // In two halves, so that no braces in the learner's code are taken for the template's.
        let (start, end) = styled.split_once("{statement}").unwrap_or((&styled, ""));
        start.replace("{condition}", condition) + statement + end
    }

    /// `body` may have several lines.
    pub(crate) fn for_each_below(&self, counter: &str, end: &str, body: &str) -> String {
        let header = fill(self.spelling.counting_loop, end).replace("{counter}", counter);
        let (open, close) = if self.spelling.has_braces { (" {", "\n}") } else { (":", "") };
        format!("{header}{open}\n{}{}{close}", self.indent, indented(body, &self.indent))
    }

    /// A grid with rows of its own.
    pub(crate) fn deep_copy(&self, grid: &str) -> String {
        fill(self.spelling.copy_of_grid_and_row.map_or("{}", |[of_grid, _]| of_grid), grid)
    }

    pub(crate) fn row_copy(&self, row: &str) -> String {
        fill(self.spelling.copy_of_grid_and_row.map_or("{}", |[_, of_row]| of_row), row)
    }
}

/// The text of an expression, in parentheses unless it is one piece anyway.
pub(crate) fn grouped(expression: Node<'_>) -> String {
    match expression.role() {
        Role::Binary | Role::Ternary | Role::Assignment => format!("({})", expression.text()),
        _ => expression.text().to_owned(),
    }
}

/// The blanks at the start of the line on which `node` starts.
pub(crate) fn indentation(node: Node<'_>) -> &str {
    let text = &node.tree.text;
    let line = &text[text[..node.start()].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The text from one statement through another, without the indentation of the first.
pub(crate) fn dedented(first: Node<'_>, last: Node<'_>) -> String {
    first.tree.text[first.start()..last.end()].replace(&format!("\n{}", indentation(first)), "\n")
}

/// `code` with `indent` before each line but the first. Empty lines stay empty.
pub(crate) fn indented(code: &str, indent: &str) -> String {
    let mut lines = code.split('\n');
    let first = lines.next().unwrap_or("").to_owned();
    lines.fold(first, |text, line| {
        format!("{text}\n{}{line}", if line.is_empty() { "" } else { indent })
    })
}

/// The text of `whole`, with `part` of it written as `text`.
pub(crate) fn with_part(whole: Node<'_>, part: Node<'_>, text: &str) -> String {
    let source = &whole.tree.text;
    format!("{}{text}{}", &source[whole.start()..part.start()], &source[part.end()..whole.end()])
}

/// A name like `wanted` that the file doesn't use yet.
pub(crate) fn fresh_name(tree: &Tree, wanted: &str) -> String {
    first_name(wanted, |name| !tree.nodes().any(|node| node.text() == name))
}

/// For a loop at `place`, whose counter need only differ from the variables there.
pub(crate) fn fresh_name_at(place: Node<'_>, wanted: &str) -> String {
    let visible = place.tree.variables_at(place.start());
    first_name(wanted, |name| visible.iter().all(|variable| variable.name != name))
}

fn first_name(wanted: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{wanted}{number}"));
    std::iter::once(wanted.to_owned())
        .chain(numbered)
        .find(|name| is_free(name))
        .unwrap_or_default()
}

/// The problem's own letters, and each name that is given a grid's length in any scope. So a parameter
/// `size` counts if its caller has a `size`.
fn names_of_sides(tree: &Tree) -> BTreeSet<String> {
    let first_values = tree
        .variables()
        .iter()
        .filter_map(|variable| Some((&*variable.name, tree.node(variable.first_value?))));
    let assignments = tree.all(Role::Assignment).filter_map(Node::sides);
    let later_values = assignments.map(|(target, value)| (target.text(), value));
    let is_a_length = |value: Node<'_>| {
        // A list of points has a length too.
        let is_a_side = |it: Node<'_>| it.kind() != Kind::List || it.is(Role::Subscript);
        !value.is(Role::Binary) && value.walk().filter_map(Node::measured).any(is_a_side)
    };
    let given = first_values.chain(later_values).filter(|&(_, value)| is_a_length(value));
    given.map(|(name, _)| name).chain(["m", "n", "M", "N"]).map(String::from).collect()
}
