//! Builds many edits into one program, which chooses among them as it runs: *mutant schemata*
//! (Untch, Offutt and Harrold, 1993). A compiler then runs once, and not once for each candidate.
//!
//! Each change is widened to a *site*: the smallest piece of code that can be swapped at run time.
//! The harness sets a number for each site before each case.
//!
//! ```text
//! for (int i = 0; i < n; i++)     for (int i = 0; i < (on[7] == 0 ? (n)
//!                                                    : on[7] == 1 ? (n + 1)
//!                                                    : (m)); i++)
//! ```
//!
//! Each alternative has lines of its own, so a compiler's error says which one to leave out.

mod sites;
mod writer;

use std::collections::{BTreeMap, BTreeSet};

use keyfit_check::protocol::{SITES, Switch};
use keyfit_source::{Language, languages};
use sites::Site;
use writer::Origin;

use crate::fuel::ROUND_SITE;
use crate::material::Material;

const FIRST_SITE: usize = ROUND_SITE + 1;

/// The characters of alternatives that one function may gain. A method of the JVM holds 64 kB, and
/// a slow compiler gets less.
fn room_in_a_function(language: Language) -> usize {
    if language.builds_slowly { 24_000 } else { 44_000 }
}

/// What the test of a switch adds to each alternative, in the same measure.
const SWITCH_SIZE: usize = 14;

pub(crate) struct Schema<'t> {
    material: &'t Material<'t>,
    syntax: &'static languages::Schema,
    /// Numbered by their position here. An alternative is `None` once the compiler has refused it.
    sites: Vec<(Site, Vec<Option<String>>)>,
    /// For each edit. `None` if it can't be switched at run time, or there was no room.
    switches: Vec<Option<Vec<Switch>>>,
    /// Of each line of the text last written.
    origins: Vec<Origin>,
}

impl<'t> Schema<'t> {
    /// Adds the edits in order, until each function is full. `None` for an interpreted language.
    pub(crate) fn new(material: &'t Material<'t>) -> Option<Self> {
        let syntax = material.dialect.language.trials().schema.as_ref()?;
        let mut schema =
            Self { material, syntax, sites: Vec::new(), switches: Vec::new(), origins: Vec::new() };
        let mut used: BTreeMap<Option<usize>, usize> = BTreeMap::new();
        // The label of a `goto` may stand only once in its function.
        let gotos = material.tree.nodes().filter(|it| it.token(&["goto"]).is_some());
        let labels: Vec<String> =
            gotos.filter_map(|it| Some(format!("{}:", it.part(0)?.text()))).collect();
        for edit in &material.edits {
            let alternatives = sites::alternatives_for(material, syntax, edit).filter(|all| {
                !all.iter().any(|(_, text)| labels.iter().any(|it| text.contains(it)))
            });
            let switches = alternatives.and_then(|alternatives| {
                alternatives
                    .into_iter()
                    .map(|(site, text)| schema.add(site, text, &mut used))
                    .collect()
            });
            schema.switches.push(switches);
        }
        Some(schema)
    }

    /// `used` is the room taken so far in each function.
    fn add(
        &mut self,
        site: Site,
        text: String,
        used: &mut BTreeMap<Option<usize>, usize>,
    ) -> Option<Switch> {
        let number =
            self.sites.iter().position(|(known, _)| *known == site).unwrap_or(self.sites.len());
        let known = self
            .sites
            .get(number)
            .and_then(|(_, texts)| texts.iter().position(|known| known.as_ref() == Some(&text)));
        if let Some(position) = known {
            return Some(Switch { site: number, alternative: position + 1 });
        }
        let used = used
            .entry(self.material.tree.node(site.node).function().map(|function| function.index))
            .or_default();
        let size = SWITCH_SIZE + text.chars().filter(|c| !c.is_whitespace()).count();
        if *used + size > room_in_a_function(self.material.dialect.language)
            || FIRST_SITE + number == SITES
        {
            return None;
        }
        *used += size;
        if number == self.sites.len() {
            self.sites.push((site, Vec::new()));
        }
        self.sites[number].1.push(Some(text));
        Some(Switch { site: number, alternative: self.sites[number].1.len() })
    }

    pub(crate) fn write(&mut self) -> String {
        let (text, origins) = writer::write(self.material, self.syntax, &self.sites);
        self.origins = origins;
        text
    }

    /// Leaves out what the compiler refused at `lines`. Returns whether there was anything.
    pub(crate) fn leave_out(&mut self, lines: &[usize]) -> bool {
        let origins: BTreeSet<Origin> = lines
            .iter()
            .filter_map(|line| self.origins.get(line.checked_sub(1)?))
            .copied()
            .collect();
        let mut has_changed = false;
        // An alternative's own error often brings others with it, so those are dealt with first.
        for origin in origins {
            match origin {
                Origin::Alternative { site, position } => {
                    has_changed |= self.sites[site].1[position].take().is_some()
                }
                Origin::Original { offset } if !has_changed => {
                    has_changed = self.leave_out_near(offset)
                }
                Origin::Original { .. } => {}
            }
        }
        has_changed
    }

    /// The learner's own code no longer compiles at `offset`. The suspects are the sites on that line, then
    /// those that add or remove statements in that function, and then all in it.
    fn leave_out_near(&mut self, offset: usize) -> bool {
        let tree = self.material.tree;
        let place = tree.covering(&(offset..offset));
        let function = place.function().or(place.is_function().then_some(place));
        let is_in_function =
            |site: &Site| function.is_none_or(|function| function.contains(tree.node(site.node)));
        let is_on_the_line =
            |site: &Site| tree.line_of(tree.node(site.node).start()) == tree.line_of(offset);
        let suspects: [&dyn Fn(&Site) -> bool; 3] = [
            &is_on_the_line,
            &|site| is_in_function(site) && site.kind != sites::Kind::Value,
            &is_in_function,
        ];
        suspects.into_iter().any(|is_suspect| {
            let texts = self
                .sites
                .iter_mut()
                .filter(|(site, _)| is_suspect(site))
                .flat_map(|(_, texts)| texts);
            texts.filter_map(Option::take).count() > 0
        })
    }

    pub(crate) fn holds(&self, edit: usize) -> bool {
        self.switches_for(&[edit]).is_some()
    }

    /// `None` if an edit is not in the schema, or one would hide another.
    pub(crate) fn switches_for(&self, edits: &[usize]) -> Option<Vec<Switch>> {
        let mut all: Vec<Switch> = Vec::new();
        for &edit in edits {
            all.extend(self.switches[edit].as_ref()?);
        }
        let is_there =
            |switch: &Switch| self.sites[switch.site].1[switch.alternative - 1].is_some();
        let clashes = |(position, first): (usize, &Switch)| {
            all[position + 1..].iter().any(|second| {
                let (first, second) = (self.sites[first.site].0, self.sites[second.site].0);
                first.hides(second, self.material.tree) || second.hides(first, self.material.tree)
            })
        };
        (all.iter().all(is_there) && !all.iter().enumerate().any(clashes)).then(|| {
            all.iter().map(|switch| Switch { site: FIRST_SITE + switch.site, ..*switch }).collect()
        })
    }
}
