//! Writes the text of a schema, and records where each of its lines came from.

use keyfit_check::protocol::SITES;
use keyfit_source::languages;
use keyfit_source::splice::Splice;
use keyfit_source::syntax::{Fence, Node, Role, Tree};

use super::FIRST_SITE;
use super::sites::{Kind, Site};
use crate::change::Side;
use crate::dialect::fill;
use crate::material::Material;

/// Where a line of the schema comes from. `leave_out` relies on `Alternative` sorting first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Alternative { site: usize, position: usize },
    Original { offset: usize },
}

/// `sites` holds the alternatives of each site.
pub(super) fn write(
    material: &Material<'_>,
    syntax: &languages::Schema,
    sites: &[(Site, Vec<Option<String>>)],
) -> (String, Vec<Origin>) {
    let tree = material.tree;
    let mut fuel: Vec<&Splice> = material.fuel.iter().collect();
    fuel.sort_by_key(|splice| std::cmp::Reverse(splice.range.start));
    let origins = vec![Origin::Original { offset: 0 }];
    let mut writer = Writer {
        tree,
        syntax,
        switch: material.dialect.language.trials().switch,
        sites,
        fuel,
        text: String::new(),
        origins,
        offset: 0,
    };
    let [before, after] =
        material.dialect.language.trials().helpers.map(|helper| fill(helper, &SITES.to_string()));
    writer.scaffold(&before);
    writer.node(tree.node(0));
    writer.scaffold(&after);
    (writer.text, writer.origins)
}

struct Writer<'a> {
    tree: &'a Tree,
    syntax: &'a languages::Schema,
    switch: &'static str,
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
    fn scaffold(&mut self, text: &str) {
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
            self.sites.iter().position(|(site, _)| *site == Site { node: node.index, kind })?;
        let texts = self.sites[site].1.iter().enumerate();
        let alternatives: Vec<_> =
            texts.filter_map(|(position, text)| Some((position, text.as_deref()?))).collect();
        (!alternatives.is_empty()).then(|| Choice {
            site,
            switch: fill(self.switch, &(FIRST_SITE + site).to_string()),
            alternatives,
        })
    }

    fn node(&mut self, node: Node<'_>) {
        self.copy_up_to(node.start());
        if let Some(splice) = self.fuel.pop_if(|splice| splice.range.start == node.start()) {
            self.scaffold(&splice.text);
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
        // An alternative may lack a `return` that the compiler wants on every path.
        let must_return = block
            .parent()
            .is_some_and(|owner| owner.is(Role::Function) && owner.return_type().is_some());
        let [open, close] = match self.syntax.surely_returning {
            Some(surround) if must_return => surround,
            _ if choice.is_some() || block.is(Role::Block(Fence::None)) => ["{", "}"],
            _ => ["", ""],
        };
        self.scaffold(open);
        match choice {
            Some(choice) => self.statements(block, &choice),
            None => self.as_written(block),
        }
        self.scaffold(close);
    }

    fn value(&mut self, node: Node<'_>, choice: &Choice<'_>) {
        let Choice { site, switch, alternatives } = choice;
        let [original, numbered, last, close] =
            self.syntax.choice.map(|arm| arm.replace("{switch}", switch));
        let needs_cast = node.is_number() && !node.is(Role::Subscript);
        let cast = self
            .syntax
            .cast
            .filter(|_| needs_cast)
            .map(|cast| fill(cast, node.text()))
            .unwrap_or_default();

        let (before, after) = original.split_once("{}").expect("an arm has a place for its code");
        self.scaffold(before);
        self.as_written(node);
        self.scaffold(after);
        for (count, &(position, text)) in (1..).zip(alternatives) {
            let arm = if count == alternatives.len() { &last } else { &numbered };
            let arm = arm.replace("{number}", &(position + 1).to_string());
            self.alternative(*site, position, &fill(&arm, &format!("{cast}({text})")));
        }
        self.scaffold(&format!("\n{close}"));
    }

    /// `node` is a statement, or a block with its braces.
    fn statements(&mut self, node: Node<'_>, choice: &Choice<'_>) {
        let (open, close) = if node.is_block() { ("", "") } else { ("{", "\n}") };
        for &(position, text) in &choice.alternatives {
            let branch =
                format!("if ({} == {}) {open}{text}{close} else", choice.switch, position + 1);
            self.alternative(choice.site, position, &branch);
        }
        self.scaffold(&format!("\n{open}"));
        self.as_written(node);
        self.scaffold(close);
    }

    fn gap(&mut self, statement: Node<'_>, side: Side) {
        let Some(choice) = self.choice(statement, Kind::Gap(side)) else { return };
        for (position, text) in choice.alternatives {
            let branch = format!("if ({} == {}) {{{text}\n}};", choice.switch, position + 1);
            self.alternative(choice.site, position, &branch);
        }
        self.scaffold("\n");
    }
}
