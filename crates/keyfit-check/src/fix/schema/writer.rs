//! Writes the text of a schema, and records where each of its lines came from.

use super::MAX_SITES;
use super::sites::{Kind, Site};
use crate::Language;
use crate::fix::change::Side;
use crate::fix::syntax::{Fence, Node, Role, Tree};
use crate::splice::Splice;

/// Alternatives come first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Alternative { site: usize, position: usize },
    Original { offset: usize },
}

/// `sites` holds the alternatives of each site.
pub(super) fn write(
    tree: &Tree,
    fuel: &[Splice],
    sites: &[(Site, Vec<Option<String>>)],
) -> (String, Vec<Origin>) {
    let mut fuel: Vec<&Splice> = fuel.iter().collect();
    fuel.sort_by_key(|splice| std::cmp::Reverse(splice.range.start));
    let origins = vec![Origin::Original { offset: 0 }];
    let mut writer = Writer { tree, sites, fuel, text: String::new(), origins, offset: 0 };
    let (before, after) = helpers(tree.language);
    writer.own(before);
    writer.node(tree.node(0));
    writer.own(&after);
    (writer.text, writer.origins)
}

/// What goes before and after the source. The JVM harness finds this class by its name.
fn helpers(language: Language) -> (&'static str, String) {
    match language {
        Language::Java => (
            "",
            format!(
                "\nclass KeyfitTrial {{ static int[] on = new int[{MAX_SITES}]; static int fuel;\n\
                 static boolean spend(int amount) {{ if (amount > fuel) throw new java.lang.Error(); \
                 fuel -= amount; return true; }} }}\n"
            ),
        ),
        Language::Kotlin => (
            "",
            format!(
                "\nobject KeyfitTrial {{ @JvmField val on = IntArray({MAX_SITES}); @JvmField var fuel = 0\n\
                 @JvmStatic fun spend(amount: Int): Boolean {{ if (amount > fuel) throw java.lang.Error(); \
                 fuel -= amount; return true }} }}\n"
            ),
        ),
        _ => ("extern int keyfit_on[]; bool keyfit_spend(int);\n", String::new()),
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    sites: &'a [(Site, Vec<Option<String>>)],
    /// What is still to be written, the next at the end.
    fuel: Vec<&'a Splice>,
    text: String,
    origins: Vec<Origin>,
    /// How far the source has been copied.
    offset: usize,
}

/// The alternatives of one site that are left.
struct Choice<'a> {
    site: usize,
    /// The expression for its setting.
    switch: String,
    alternatives: Vec<(usize, &'a str)>,
}

impl<'a> Writer<'a> {
    /// Text of our own, whose errors are blamed on the source at this point.
    fn own(&mut self, text: &str) {
        self.text += text;
        self.origins.extend(text.matches('\n').map(|_| Origin::Original { offset: self.offset }));
    }

    fn copy_up_to(&mut self, end: usize) {
        let piece = &self.tree.text[self.offset..end];
        let line_starts = piece.match_indices('\n').map(|(index, _)| self.offset + index + 1);
        self.origins.extend(line_starts.map(|offset| Origin::Original { offset }));
        self.text += piece;
        self.offset = end;
    }

    /// On lines of its own.
    fn alternative(&mut self, site: usize, position: usize, text: &str) {
        let lines = 1 + text.matches('\n').count();
        self.text.extend(["\n", text]);
        self.origins.extend(std::iter::repeat_n(Origin::Alternative { site, position }, lines));
    }

    fn choice(&self, node: Node<'_>, kind: Kind) -> Option<Choice<'a>> {
        let site =
            self.sites.iter().position(|(own, _)| *own == Site { node: node.index, kind })?;
        let texts = self.sites[site].1.iter().enumerate();
        let alternatives: Vec<_> =
            texts.filter_map(|(position, text)| Some((position, text.as_deref()?))).collect();
        let array =
            if self.tree.language == Language::Cpp { "keyfit_on" } else { "KeyfitTrial.on" };
        (!alternatives.is_empty()).then(|| Choice {
            site,
            switch: format!("{array}[{site}]"),
            alternatives,
        })
    }

    fn node(&mut self, node: Node<'_>) {
        self.copy_up_to(node.start());
        if let Some(splice) = self.fuel.pop_if(|splice| splice.range.start == node.start()) {
            self.own(&splice.text);
        }
        self.gap(node, Side::Before);
        if let Some(choice) = self.choice(node, Kind::Value) {
            self.value(node, &choice);
        } else if let Some(choice) = self.choice(node, Kind::Statement) {
            self.statements(node, &choice);
        } else if node.is_block() {
            self.block(node);
        } else {
            self.as_written(node);
        }
        self.gap(node, Side::After);
    }

    fn as_written(&mut self, node: Node<'_>) {
        for child in node.children() {
            self.node(child);
        }
        self.copy_up_to(node.end());
    }

    fn block(&mut self, block: Node<'_>) {
        let choice = self.choice(block, Kind::Block);
        // The JVM's compilers want a return on every path, which an alternative may lack.
        let must_return = block
            .parent()
            .is_some_and(|owner| owner.is(Role::Function) && owner.return_type().is_some());
        let (open, close) = match self.tree.language {
            Language::Java if must_return => ("{ if (true) {", "} throw new java.lang.Error(); }"),
            Language::Kotlin if must_return => ("{ if (true) {", "}; throw java.lang.Error() }"),
            _ if choice.is_some() || block.is(Role::Block(Fence::None)) => ("{", "}"),
            _ => ("", ""),
        };
        self.own(open);
        match choice {
            Some(choice) => self.statements(block, &choice),
            // In Kotlin, braces by themselves would be a lambda.
            None if must_return && self.tree.language == Language::Kotlin => {
                self.own("if (true) ");
                self.as_written(block);
            }
            None => self.as_written(block),
        }
        self.own(close);
    }

    fn value(&mut self, node: Node<'_>, choice: &Choice<'_>) {
        let Choice { site, switch, alternatives } = choice;
        if self.tree.language == Language::Kotlin {
            self.own(&format!("(when ({switch}) {{"));
            for &(position, text) in alternatives {
                self.alternative(*site, position, &format!("{} -> ({text})", position + 1));
            }
            self.own("\nelse -> (");
            self.as_written(node);
            self.own(")})");
            return;
        }
        // In C++, one unsigned or wider alternative would change the type of the original too.
        let needs_cast =
            self.tree.language == Language::Cpp && node.is_number() && !node.is(Role::Subscript);
        let cast =
            if needs_cast { format!("(decltype(+({})))", node.text()) } else { String::new() };
        self.own(&format!("({switch} == 0 ? ("));
        self.as_written(node);
        self.own(")");
        for (count, &(position, text)) in (1..).zip(alternatives) {
            let test = if count == alternatives.len() {
                String::new()
            } else {
                format!("{switch} == {} ? ", position + 1)
            };
            self.alternative(*site, position, &format!(": {test}{cast}({text})"));
        }
        self.own("\n)");
    }

    /// `node` is a statement, or a block with its braces.
    fn statements(&mut self, node: Node<'_>, choice: &Choice<'_>) {
        let (open, close) = if node.is_block() { ("", "") } else { ("{", "\n}") };
        for &(position, text) in &choice.alternatives {
            let branch =
                format!("if ({} == {}) {open}{text}{close} else", choice.switch, position + 1);
            self.alternative(choice.site, position, &branch);
        }
        self.own(&format!("\n{open}"));
        self.as_written(node);
        self.own(close);
    }

    fn gap(&mut self, statement: Node<'_>, side: Side) {
        let Some(choice) = self.choice(statement, Kind::Gap(side)) else { return };
        for (position, text) in choice.alternatives {
            let branch = format!("if ({} == {}) {{{text}\n}};", choice.switch, position + 1);
            self.alternative(choice.site, position, &branch);
        }
        self.own("\n");
    }
}
