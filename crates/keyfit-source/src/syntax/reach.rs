//! Tells whether a changed copy of a program could touch anything outside its own folder.
//!
//! A changed copy runs code that its writer never ran, such as a branch that was switched off. But it
//! has only the names that the file has. So it is harmless if every name that the file takes from
//! outside is on its language's list of harmless ones. This guards against accidents, and not against
//! a file that is written to deceive.

use std::collections::BTreeSet;

use super::{Node, Role, Tree};

/// The names from outside that can't reach a file, a process or the network. Spaces part the words.
pub(crate) struct Harmless {
    /// The names that stand alone: built-in functions, types, and modules.
    pub(crate) names: &'static [&'static str],
    /// What may follow the dot of something harmless and still do harm, as in `numpy.save`.
    pub(crate) except_members: &'static str,
    /// Whether a capital letter after a dot starts a class, which then must be among `names`.
    pub(crate) has_qualified_classes: bool,
}

impl Tree {
    /// The first name from outside that is not known to be harmless, and its line. A name that a run
    /// has shown to stand for nothing, as a misspelt one does, is harmless.
    pub fn first_unknown_name(&self, is_unbound: impl Fn(&str) -> bool) -> Option<(&str, u32)> {
        let Harmless { names, except_members, has_qualified_classes } =
            self.grammar.library.harmless;
        let is_among =
            |list: &str, word: &str| list.split_whitespace().any(|listed| listed == word);
        let is_harmless = |word: &str| names.iter().any(|list| is_among(list, word));
        let (imported, code): (Vec<_>, Vec<_>) =
            self.words().partition(|word| word.import().is_some());
        let (trusted, distrusted): (Vec<_>, Vec<_>) = imported
            .iter()
            .partition(|word| !has_qualified_classes && word.module().is_some_and(is_harmless));
        let texts = |words: Vec<&Word<'_>>| {
            words.iter().map(|word| word.text.to_owned()).collect::<BTreeSet<_>>()
        };
        let own = texts(code.iter().filter(|word| word.is_declared()).chain(trusted).collect());
        // `from shutil import copy` gives a harmless name to something else.
        let distrusted = if has_qualified_classes { BTreeSet::new() } else { texts(distrusted) };

        let is_unknown = |word: &&Word<'_>| {
            let is_a_class =
                word.text.starts_with(char::is_uppercase) && word.text.contains(char::is_lowercase);
            if word.follows_a_dot() && !(has_qualified_classes && is_a_class) {
                return is_among(except_members, word.text)
                    && self.function_named(word.text).is_none();
            }
            let is_known =
                own.contains(word.text) || is_harmless(word.text) || word.text.chars().count() == 1;
            let is_imported_member = is_among(except_members, word.text)
                && imported.iter().any(|name| name.text == word.text);
            !(is_known || is_unbound(word.text))
                || is_imported_member
                || distrusted.contains(word.text)
        };
        let first = code.iter().filter(|word| word.can_run()).find(is_unknown)?;
        Some((first.text, self.line_of(first.node.start())))
    }

    /// Those of a macro's body too, which is a single node, and those of a literal that is evaluated.
    fn words(&self) -> impl Iterator<Item = Word<'_>> {
        let is_leaf = |node: &Node<'_>| node.children().next().is_none();
        let may_name = |node: &Node<'_>| {
            matches!(node.role(), Role::Name | Role::Label | Role::Type | Role::Other)
                && !node.parent().is_some_and(evaluates_a_literal)
        };
        let is_quoted = |node: &Node<'_>| {
            node.is(Role::Other)
                && !node.ancestors().take(3).any(evaluates_a_literal)
                && (node.is_in(Role::Text) || node.text().starts_with(['<', '\'', '"', '\\']))
        };
        self.nodes().filter(is_leaf).filter(may_name).filter(move |node| !is_quoted(node)).flat_map(
            |node| {
                let pieces = node.text().split(|c: char| !c.is_alphanumeric() && c != '_');
                pieces
                    .filter(|text| text.starts_with(|c: char| !c.is_numeric()))
                    .map(move |text| Word { node, text })
            },
        )
    }
}

/// Such an `eval` runs only what its text says, so the words of that are looked at in its place.
fn evaluates_a_literal(call: Node<'_>) -> bool {
    let is_fixed = |text: Node<'_>| text.is(Role::Text) && !text.text().contains(['{', '\\']);
    call.is_call_of(&["eval"]) && matches!(call.arguments()[..], [text] if is_fixed(text))
}

struct Word<'t> {
    node: Node<'t>,
    text: &'t str,
}

impl<'t> Word<'t> {
    fn before(&self) -> &'t str {
        self.node.tree.text[..self.node.start()].trim_end()
    }

    fn follows_a_dot(&self) -> bool {
        let is_after = |sign: &str| self.before().ends_with(sign);
        let is_by_a_pointer =
            is_after("->") && self.node.is(Role::Label) && self.node.is_in(Role::Member);
        // `Integer::sum` names a method, but `std::remove` a function.
        let is_a_reference =
            is_after("::") && self.node.tree.grammar.library.harmless.has_qualified_classes;
        (is_after(".") && !is_after("...")) || is_by_a_pointer || is_a_reference
    }

    /// The `import` or the `package` that it is in.
    fn import(&self) -> Option<Node<'t>> {
        self.node.ancestors().take(4).find(|outer| outer.token(&["import", "package"]).is_some())
    }

    /// The package that an imported word comes from. `import a, b` has two.
    fn module(&self) -> Option<&'t str> {
        let import = self.import()?;
        if import.token(&["__future__"]).is_some() {
            return Some("__future__");
        }
        let has_one = import.token(&["from"]).is_some();
        let part = import.parts().into_iter().find(|part| has_one || part.contains(self.node))?;
        part.walk().find(|node| matches!(node.role(), Role::Name | Role::Label)).map(Node::text)
    }

    /// Whether the file itself gives the name a meaning here.
    fn is_declared(&self) -> bool {
        let (node, after) = (self.node, self.node.tree.text[self.node.end()..].trim_start());
        let is_used_here =
            node.is_in(Role::Call) || node.is_in(Role::Member) || after.starts_with('<');
        let is_named_here = matches!(node.field(), "name" | "declarator") && !is_used_here;
        // A label, or a key of an object.
        let is_a_label =
            (after.starts_with(':') && !after.starts_with("::")) || node.text().ends_with('@');
        let is_an_alias = self.before().ends_with(" as");
        node.is_binding() || node.is_target() || is_named_here || is_a_label || is_an_alias
    }

    /// No harness calls `main`, and no edit calls it either.
    fn can_run(&self) -> bool {
        let is_main = |outer: Node<'_>| outer.function_name() == Some("main");
        let is_main_called =
            || self.node.tree.all(Role::Call).any(|call| call.has_label(&["main"]));
        !self.node.ancestors().any(is_main) || is_main_called()
    }
}
