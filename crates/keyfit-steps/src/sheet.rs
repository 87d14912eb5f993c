//! What has been shown of each step so far.

use std::collections::{BTreeMap, BTreeSet};

use crate::anatomy::{Anatomy, Lines};
use crate::exercise::{Coverage, Exercise};
use crate::{Evidence, Fault, Judged, Sides, Step, Verdict};

/// A step is right once it has passed at this many sizes. Only the first has M = N.
const SIZES_TO_BE_RIGHT: usize = 3;

/// A step with more lines than this is marked without its routine ones.
const FEW_LINES: usize = 6;

pub(crate) struct Sheet<'a> {
    pub(crate) anatomy: &'a Anatomy<'a>,
    /// The steps that are wrong or suspect.
    pub(crate) blamed: BTreeMap<Step, Judged>,
    passes: BTreeMap<Step, BTreeSet<Sides>>,
    /// Something odd was seen, though not enough to blame them.
    doubted: BTreeSet<Step>,
    pub(crate) coverage: Vec<Coverage>,
    pub(crate) exercises: Vec<Exercise>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(anatomy: &'a Anatomy<'a>) -> Self {
        Self {
            anatomy,
            blamed: BTreeMap::new(),
            passes: BTreeMap::new(),
            doubted: BTreeSet::new(),
            coverage: Vec::new(),
            exercises: Vec::new(),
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
        self.wrong_at(step, self.anatomy.lines(step), evidence);
    }

    /// The first evidence stands, as the smallest sizes come first.
    pub(crate) fn wrong_at(&mut self, step: Step, lines: Lines, evidence: Evidence) {
        if !self.is_wrong(step) {
            self.blame(step, Verdict::Wrong, lines, Some(evidence));
        }
    }

    pub(crate) fn suspect(&mut self, step: Step, evidence: Option<Evidence>) {
        let lines = self.anatomy.lines(step);
        if !self.has_evidence(step) && !lines.is_empty() {
            self.blame(step, Verdict::Suspect, lines, evidence);
        }
    }

    fn blame(
        &mut self,
        step: Step,
        verdict: Verdict,
        mut lines: Lines,
        evidence: Option<Evidence>,
    ) {
        // A step that the code lacks altogether belongs around its search.
        if lines.is_empty() {
            lines = &self.anatomy.lines(Step::Slide) | &self.anatomy.decision;
        }
        if lines.len() > FEW_LINES {
            lines.retain(|line| !self.anatomy.routine.contains(line));
        }
        self.blamed
            .insert(step, Judged { step, verdict, lines: lines.into_iter().collect(), evidence });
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
        let lines: Vec<u32> = self.anatomy.lines(step).into_iter().collect();
        match self.blamed.remove(&step) {
            Some(judged) => Some(judged),
            None if lines.is_empty() => None,
            None if self.is_right(step) => {
                Some(Judged { step, verdict: Verdict::Right, lines, evidence: None })
            }
            None => {
                Some(Judged { step, verdict: Verdict::Unknown, lines: Vec::new(), evidence: None })
            }
        }
    }
}
