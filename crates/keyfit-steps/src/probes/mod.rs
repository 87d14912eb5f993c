//! The copy of the code that can be recorded, and of which any part can be left out.
//!
//! ```text
//! for y in ys:                 for y in ys:
//!     if fits(y):                  see(4, y)
//!         return True              if not at(5): continue
//!     key = turned(key)            if at(6):
//!                                      if at(7) and (fits(y)):
//!                                          if at(8): return True
//!                                  if at(9):
//!                                      key = turned(key)
//!                                      see(10, key)
//! ```
//!
//! Each number is a *site*. Nothing here decides what the code is for, so one build serves whichever
//! loop the runs show to be the search. `protocol` in keyfit-check says what the two probes do.

mod changes;
mod writer;

use std::collections::BTreeSet;

use keyfit_check::protocol::{FIRST_FREE_SITE, SITES};
use keyfit_source::Language;
use keyfit_source::syntax::{Node, Role, Tree};

pub(crate) use changes::{changed_within, own_code, root};

/// The number of a site.
pub(crate) type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Probe {
    Statement,
    /// One pass of a loop, or one call of a function or a lambda.
    Pass,
    /// That of an `if`, or one of its calls that `or` joins. It is false if it is left out.
    Condition,
    /// What a statement has changed, or what a pass starts with.
    Value,
    /// Another grid, after a loop has written cells. It may share rows with the one that was written.
    Glance,
    Index,
}

#[derive(Clone, Copy)]
pub(crate) struct Site<'t> {
    pub(crate) probe: Probe,
    pub(crate) node: Node<'t>,
    /// The statement or the pass that it is a part of, in the same function.
    pub(crate) within: Option<Id>,
    pub(crate) can_skip: bool,
}

pub(crate) struct Probes<'t> {
    pub(crate) language: Language,
    pub(crate) tree: &'t Tree,
    pub(crate) text: String,
    /// For each of its lines from the first, the line of the learner's code that it is or serves.
    origins: Vec<u32>,
    sites: Vec<Site<'t>>,
    /// For each site, those right within it, and those that start a function that it names.
    parts: Vec<Vec<Id>>,
    callees: Vec<Vec<Id>>,
}

impl<'t> Probes<'t> {
    /// `None` if there would be more sites than a harness has.
    pub(crate) fn write(language: Language, tree: &'t Tree) -> Option<Self> {
        let writer::Written { text, origins, sites } = writer::write(language, tree, None);
        let no_links = vec![Vec::new(); sites.len()];
        let mut probes = Self {
            language,
            tree,
            text,
            origins,
            sites,
            parts: no_links.clone(),
            callees: no_links,
        };
        (FIRST_FREE_SITE + probes.sites.len() <= SITES).then(|| {
            probes.link();
            probes
        })
    }

    /// The same code with only these probes, which an interpreter runs about twice as fast. `None` for a
    /// language that would need another build.
    pub(crate) fn text_with_only(&self, sites: BTreeSet<Id>) -> Option<String> {
        let is_interpreted = self.language.trials().schema.is_none();
        is_interpreted.then(|| writer::write(self.language, self.tree, Some(sites)).text)
    }

    fn link(&mut self) {
        let starts: Vec<Id> = self.all().filter(|&id| self.site(id).within.is_none()).collect();
        for id in self.all() {
            let Site { probe, node, within, .. } = self.site(id);
            if let Some(outer) = within {
                self.parts[outer - FIRST_FREE_SITE].push(id);
            }
            let is_an_expression = self.repeats(id) && node.body().is_none();
            if matches!(probe, Probe::Statement | Probe::Condition) || is_an_expression {
                let named = functions_named(node);
                let is_named = |&start: &Id| named.contains(&self.function_of(start).index);
                self.callees[id - FIRST_FREE_SITE] =
                    starts.iter().copied().filter(is_named).collect();
            }
        }
    }

    pub(crate) fn all(&self) -> std::ops::Range<Id> {
        FIRST_FREE_SITE..FIRST_FREE_SITE + self.sites.len()
    }

    pub(crate) fn of_kind(&self, probe: Probe) -> impl DoubleEndedIterator<Item = Id> {
        self.all().filter(move |&id| self.is(id, probe))
    }

    pub(crate) fn site(&self, id: Id) -> Site<'t> {
        self.sites[id - FIRST_FREE_SITE]
    }

    pub(crate) fn node(&self, id: Id) -> Node<'t> {
        self.site(id).node
    }

    pub(crate) fn is(&self, id: Id, probe: Probe) -> bool {
        self.site(id).probe == probe
    }

    pub(crate) fn line(&self, id: Id) -> u32 {
        self.tree.line_of(self.node(id).start())
    }

    /// Whether it is a pass of a loop, or of a lambda that serves as one.
    pub(crate) fn repeats(&self, id: Id) -> bool {
        self.is(id, Probe::Pass) && !self.node(id).is_function()
    }

    pub(crate) fn function_of(&self, id: Id) -> Node<'t> {
        let node = self.node(id);
        Some(node).filter(|node| node.is_function()).or(node.function()).unwrap_or(node)
    }

    /// The sites of one kind that are right within `id`.
    pub(crate) fn parts(&self, id: Id, probe: Probe) -> impl DoubleEndedIterator<Item = Id> {
        self.parts[id - FIRST_FREE_SITE].iter().copied().filter(move |&part| self.is(part, probe))
    }

    pub(crate) fn callees(&self, id: Id) -> &[Id] {
        &self.callees[id - FIRST_FREE_SITE]
    }

    /// `id`, the sites within it, and those of the functions that any of them names.
    pub(crate) fn beneath(&self, id: Id) -> BTreeSet<Id> {
        let (mut found, mut unread) = (BTreeSet::new(), vec![id]);
        while let Some(next) = unread.pop() {
            if found.insert(next) {
                unread.extend(self.parts[next - FIRST_FREE_SITE].iter().chain(self.callees(next)));
            }
        }
        found
    }

    /// Itself, or the statement that it is a part of.
    pub(crate) fn statement_of(&self, id: Id) -> Option<Id> {
        let mut outwards = std::iter::successors(Some(id), |&inner| self.site(inner).within);
        outwards.find(|&outer| self.is(outer, Probe::Statement))
    }

    pub(crate) fn original_line(&self, line: u32) -> Option<u32> {
        self.origins.get(line.checked_sub(1)? as usize).copied()
    }
}

/// The indices of the functions that `code` names. A function that is a single expression has no site to
/// link, so those that it names count too.
pub(crate) fn functions_named(code: Node<'_>) -> BTreeSet<usize> {
    let (mut found, mut unread) = (BTreeSet::new(), vec![code]);
    while let Some(next) = unread.pop() {
        let is_a_word = |node: &Node<'_>| node.children().next().is_none() && !node.is(Role::Token);
        let words = own_code(next).filter(is_a_word);
        for function in words.flat_map(|word| code.tree.functions_called_by(word.text())) {
            let is_new = !code.contains(function) && found.insert(function.index);
            unread.extend(Some(function).filter(|_| is_new && function.body().is_none()));
        }
    }
    found
}
