//! Takes out the variables, helpers and labels that only the code which an edit removed had used.

use keyfit_source::SourceCode;
use keyfit_source::syntax::{Node, Role, Tree, Variable};

use crate::change::Change;
use crate::dialect::Dialect;

/// A name that nothing uses, and the changes that remove it.
struct Unused {
    /// With that of its function.
    name: String,
    removal: Vec<Change>,
}

impl Unused {
    fn bare_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or("")
    }
}

/// `None` if nothing is left over. What was unused in `original` is the learner's own, and stays.
pub(crate) fn tidied(original: &Tree, edited: &SourceCode) -> Option<SourceCode> {
    let kept: Vec<String> = unused(original).into_iter().map(|unused| unused.name).collect();
    // A method that an edit adds may be called without its name.
    let is_left_over = |unused: &Unused| {
        !kept.contains(&unused.name) && original.text.contains(unused.bare_name())
    };
    // What one removal leaves unused goes in the next.
    let tidier = |code: &SourceCode| {
        let tree = code.tree()?;
        let dialect = Dialect::of(code.language, &tree);
        let first = unused(&tree).into_iter().find(is_left_over)?;
        code.edited(
            first.removal.iter().flat_map(|change| change.splices(&tree, &dialect)).collect(),
        )
    };
    std::iter::successors(tidier(edited), tidier).last()
}

fn unused(tree: &Tree) -> Vec<Unused> {
    let variables = tree.variables().iter().filter_map(|variable| unused_variable(tree, variable));
    let functions = tree.all(Role::Function).filter_map(unused_function);
    let labels = tree.nodes().filter(|node| node.is_loop()).filter_map(unused_label);
    variables.chain(functions).chain(labels).collect()
}

fn uses_of<'t>(tree: &'t Tree, variable: &Variable) -> Vec<Node<'t>> {
    let is_use = |name: &Node<'_>| {
        name.text() == variable.name
            && name.variable().is_some_and(|found| found.binding == variable.binding)
    };
    // In some languages, a variable is called as a function is.
    let is_call = |label: &Node<'_>| label.is(Role::Label) && label.text() == variable.name;
    let home = tree.node(variable.binding).function().unwrap_or(tree.node(0));
    home.walk().filter(|node| is_use(node) || is_call(node)).collect()
}

pub(crate) fn reads_of<'t>(tree: &'t Tree, variable: &Variable) -> Vec<Node<'t>> {
    let mut uses = uses_of(tree, variable);
    uses.retain(|&name| !is_only_written(name));
    uses
}

/// As in `count = 0`, `count += 1` and `cells.append(cell)`, each a statement of its own.
fn is_only_written(name: Node<'_>) -> bool {
    let Some(whole) = name.statement().map(Node::expression) else { return name.is_binding() };
    let is_added_to =
        whole.receiver() == Some(name) && whole.is_call_of(name.tree.grammar.library.changers);
    name.is_binding() || is_added_to || (name.is_target() && name.parent() == Some(whole))
}

fn unused_variable(tree: &Tree, variable: &Variable) -> Option<Unused> {
    let function = tree.node(variable.binding).function()?.function_name()?;
    if variable.is_parameter || variable.is_counter || !reads_of(tree, variable).is_empty() {
        return None;
    }
    let removals = uses_of(tree, variable).into_iter().map(removal_of_write);
    let removal = removals.collect::<Option<Vec<_>>>()?.concat();
    Some(Unused { name: format!("{function}.{}", variable.name), removal })
}

fn removal_of_write(name: Node<'_>) -> Option<Vec<Change>> {
    let statement = name.statement()?;
    let is_written = |other: &Node<'_>| {
        other.statement() == Some(statement)
            && !other.is_in(Role::ForClause)
            && is_only_written(*other)
    };
    if statement.names().filter(is_written).count() == 1 {
        return Some(vec![Change::remove(with_what_only_holds_it(statement))]);
    }
    // One of several: `int rows = 0, cols = 0`, or `rows, cols = 0, 0`.
    match name.parent().filter(|parent| parent.is(Role::Declarator)) {
        Some(declarator) => Some(vec![Change::remove_item(declarator)?]),
        None => Some(vec![Change::remove_item(name)?, Change::remove_item(name.first_value()?)?]),
    }
}

/// The outermost loop, or `if` without an `else`, that has no other statement.
fn with_what_only_holds_it(statement: Node<'_>) -> Node<'_> {
    let is_alone = statement.neighbour(-1).is_none() && statement.neighbour(1).is_none();
    let has_one_branch =
        |outer: &Node<'_>| outer.is_loop() || (outer.is(Role::If) && outer.parts().len() == 2);
    match statement.outer_statement().filter(has_one_branch) {
        Some(outer) if is_alone => with_what_only_holds_it(outer),
        _ => statement,
    }
}

fn occurs_once(tree: &Tree, word: &str) -> bool {
    let leaves = tree.nodes().filter(|node| node.children().next().is_none());
    leaves.filter(|leaf| leaf.text().trim_matches('@') == word).count() == 1
}

fn unused_function(function: Node<'_>) -> Option<Unused> {
    let name = function.function_name().filter(|name| occurs_once(function.tree, name))?;
    let text = &function.tree.text;
    // With the blank lines before it, or at the top of the file with those after it.
    let start = text[..function.start()].trim_end().len();
    let end = if start == 0 {
        text.len() - text[function.end()..].trim_start().len()
    } else {
        function.end()
    };
    Some(Unused {
        name: name.into(),
        removal: vec![Change::Replace { start, end, text: String::new() }],
    })
}

/// `outer:` or `outer@`, before the loop's keyword.
fn unused_label(repeater: Node<'_>) -> Option<Unused> {
    let (tree, keyword) = (repeater.tree, repeater.token(&["for", "while", "do"])?);
    let before = tree.text[..keyword.start()].trim_end().strip_suffix([':', '@'])?.trim_end();
    let start = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
    let is_a_label = repeater.statement()?.start() <= start;
    let name = Some(&before[start..]).filter(|name| is_a_label && occurs_once(tree, name))?;
    let removal = vec![Change::Replace { start, end: keyword.start(), text: String::new() }];
    Some(Unused { name: name.into(), removal })
}
