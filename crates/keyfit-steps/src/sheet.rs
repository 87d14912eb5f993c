//! What has been shown of each step so far.

use std::collections::{BTreeMap, BTreeSet};

use crate::search::Search;
use crate::{Evidence, Fault, Judged, Sides, Step, Verdict};

/// A step is right once it has passed at this many sizes. Only the first has M = N.
const SIZES_TO_BE_RIGHT: usize = 3;

pub(crate) struct Sheet<'a> {
    pub(crate) search: &'a Search<'a>,
    pub(crate) has_board: bool,
    /// The steps that are wrong or suspect. Most have no lines until `account` marks them.
    pub(crate) blamed: BTreeMap<Step, Judged>,
    passes: BTreeMap<Step, BTreeSet<Sides>>,
    /// Something odd was seen, though not enough to blame them.
    doubted: BTreeSet<Step>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            has_board: search.has_board(),
            blamed: BTreeMap::new(),
            passes: BTreeMap::new(),
            doubted: BTreeSet::new(),
        }
    }

    pub(crate) fn passes(&mut self, step: Step, sides: Sides) {
        self.passes.entry(step).or_default().insert(sides);
    }

    pub(crate) fn has_passed_at(&self, step: Step, is_wanted: impl Fn(Sides) -> bool) -> bool {
        self.passes.get(&step).is_some_and(|sizes| sizes.iter().copied().any(is_wanted))
    }

    pub(crate) fn doubt(&mut self, step: Step) {
        self.doubted.insert(step);
    }

    pub(crate) fn wrong(&mut self, step: Step, evidence: Evidence) {
        self.wrong_at(step, Vec::new(), evidence);
    }

    /// The first evidence stands, as the smallest sizes come first.
    pub(crate) fn wrong_at(&mut self, step: Step, lines: Vec<u32>, evidence: Evidence) {
        if !self.is_wrong(step) {
            let evidence = Some(evidence);
            self.blamed.insert(
                step,
                Judged { step, verdict: Verdict::Wrong, lines, span: None, evidence },
            );
        }
    }

    pub(crate) fn suspect(&mut self, step: Step, evidence: Option<Evidence>) {
        if !self.has_evidence(step) && self.has(step) {
            let (verdict, lines) = (Verdict::Suspect, Vec::new());
            self.blamed.insert(step, Judged { step, verdict, lines, span: None, evidence });
        }
    }

    fn has(&self, step: Step) -> bool {
        step == Step::Test || !self.search.lines(step).is_empty()
    }

    pub(crate) fn is_wrong(&self, step: Step) -> bool {
        self.blamed.get(&step).is_some_and(|judged| judged.verdict == Verdict::Wrong)
    }

    pub(crate) fn has_evidence(&self, step: Step) -> bool {
        self.fault(step).is_some()
    }

    pub(crate) fn fault(&self, step: Step) -> Option<&Fault> {
        Some(&self.blamed.get(&step)?.evidence.as_ref()?.fault)
    }

    pub(crate) fn is_right(&self, step: Step) -> bool {
        let is_clear = !self.blamed.contains_key(&step) && !self.doubted.contains(&step);
        is_clear && self.passes.get(&step).is_some_and(|sizes| sizes.len() >= SIZES_TO_BE_RIGHT)
    }

    /// `None` for a step that the code neither has nor needs.
    pub(crate) fn take(&mut self, step: Step) -> Option<Judged> {
        let verdict = if self.is_right(step) { Verdict::Right } else { Verdict::Unknown };
        let unblamed = Judged { step, verdict, lines: Vec::new(), span: None, evidence: None };
        self.blamed.remove(&step).or(self.has(step).then_some(unblamed))
    }
}
