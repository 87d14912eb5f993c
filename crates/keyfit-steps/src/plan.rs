//! What the search for a fix needs beside the verdicts.

use std::collections::{BTreeMap, BTreeSet};

use crate::Step;
use crate::probes::Probe;
use crate::search::Lines;
use crate::sheet::Sheet;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Where each step may have a fault. A line may belong to several.
    lines: BTreeMap<Step, Lines>,
    pub right: BTreeSet<Step>,
    pub has_board: bool,
    /// The index of the node of a condition that each round tests once.
    pub condition_of_a_round: Option<usize>,
}

impl Plan {
    pub(crate) fn of(sheet: &Sheet<'_>) -> Self {
        let lines_of = |step: Step| {
            let marked = sheet.blamed.get(&step).into_iter().flat_map(|judged| &judged.lines);
            (step, marked.copied().chain(sheet.search.lines(step)).collect())
        };
        let probes = sheet.search.probes;
        let statements =
            sheet.search.rounds.iter().flat_map(|&it| probes.parts(it, Probe::Statement));
        let first_condition = statements
            .filter_map(|it| probes.node(it).condition().filter(|_| !probes.node(it).is_loop()))
            .next();
        Self {
            lines: Step::ALL.map(lines_of).into(),
            right: Step::ALL.into_iter().filter(|&step| sheet.is_right(step)).collect(),
            has_board: sheet.has_board,
            condition_of_a_round: first_condition.map(|condition| condition.index),
        }
    }

    pub fn steps_at(&self, line: u32) -> Vec<Step> {
        self.lines
            .iter()
            .filter(|(_, lines)| lines.contains(&line))
            .map(|(&step, _)| step)
            .collect()
    }

    /// Whether it knows which lines are which step. It doesn't if the code crashed before its search.
    pub fn knows_the_steps(&self) -> bool {
        self.lines.get(&Step::Slide).is_some_and(|lines| !lines.is_empty())
    }

    /// Whether it belongs to right steps alone.
    pub fn is_right_at(&self, line: u32) -> bool {
        let steps = self.steps_at(line);
        !steps.is_empty() && steps.iter().all(|step| self.right.contains(step))
    }

    pub(crate) fn renumber(&mut self, line_for: &dyn Fn(u32) -> u32) {
        for lines in self.lines.values_mut() {
            *lines = lines.iter().map(|&line| line_for(line)).collect();
        }
    }
}
