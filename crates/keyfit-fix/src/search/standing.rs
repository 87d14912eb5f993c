//! How near a candidate that still fails has come to being right.
//!
//! Its *loss* is the share of the opening cases that it fails, plus the share of the shut ones. So a right
//! program loses 0, and one that ignores its input loses 1, however many cases its constant answer gets right.

use keyfit_check::workshop::Trial;
use keyfit_check::{Case, Reply};

use crate::battery::spread;
use crate::trials::Trials;

/// Of so many cases with one answer that had passed, an edit must keep one.
const CASES_TO_KEEP: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grade {
    Right,
    Wrong,
    /// It crashed, or didn't end.
    Broken,
}

impl Grade {
    pub(super) fn of(trials: &mut Trials<'_, impl Trial>, case: &Case) -> Self {
        match trials.reply_to(case) {
            reply if reply.is_right_for(case) => Self::Right,
            Reply::Answer(_) | Reply::NotBoolean(_) => Self::Wrong,
            Reply::Crash { .. } | Reply::Timeout { .. } => Self::Broken,
        }
    }
}

/// The few cases on which such candidates are compared.
pub(super) struct Panel {
    pub(super) cases: Vec<Case>,
    opens: Vec<bool>,
    /// For each case, the number of its group. The cases of a group are for one kind of fault.
    groups: Vec<usize>,
}

impl Panel {
    pub(super) fn new() -> Self {
        let mut panel = Self { cases: Vec::new(), opens: Vec::new(), groups: Vec::new() };
        keyfit_steps::exercises().iter().for_each(|group| panel.add_a_group(group));
        panel
    }

    pub(super) fn add_a_group(&mut self, cases: &[Case]) {
        let number = self.cases.len();
        self.cases.extend(cases);
        self.opens.extend(cases.iter().map(Case::opens));
        self.groups.resize(self.cases.len(), number);
    }

    /// What failing a case loses. With `a` cases that open and `b` shut ones, that is 1/a or 1/b. Times
    /// a·b, to keep to whole numbers, it is the number of cases with the other answer.
    fn weight(&self, position: usize) -> usize {
        self.opens.iter().filter(|&&opens| opens != self.opens[position]).count()
    }

    pub(super) fn loss(&self, grades: &[Grade]) -> usize {
        let failed = (0..grades.len()).filter(|&at| grades[at] != Grade::Right);
        failed.map(|at| self.weight(at)).sum()
    }

    pub(super) fn passed(&self, grades: &[Grade]) -> Vec<Case> {
        let passed = (0..grades.len()).filter(|&at| grades[at] == Grade::Right);
        passed.map(|at| self.cases[at]).collect()
    }

    /// Whether all the cases of some group pass, of which some had failed.
    pub(super) fn cures_a_group(&self, before: &[Grade], grades: &[Grade]) -> bool {
        let fails_in = |grades: &[Grade], group: usize| {
            (0..grades.len()).any(|at| self.groups[at] == group && grades[at] != Grade::Right)
        };
        self.groups.iter().any(|&group| fails_in(before, group) && !fails_in(grades, group))
    }

    pub(super) fn says_yes_wrongly(&self, grades: &[Grade]) -> bool {
        (0..grades.len()).any(|at| grades[at] != Grade::Right && !self.opens[at])
    }

    /// The grades of the candidate that is loaded, if it loses less than `loss_to_beat`. `before` are those
    /// without its last edit. Most edits change nothing or break all, which a few cases show.
    pub(super) fn grades_if_better(
        &self,
        trials: &mut Trials<'_, impl Trial>,
        before: &[Grade],
        loss_to_beat: usize,
    ) -> Option<Vec<Grade>> {
        let (mut grades, mut loss) = (vec![None; before.len()], 0);
        let mut passes = |at: usize| {
            if grades[at].is_none() {
                let grade = Grade::of(trials, &self.cases[at]);
                grades[at] = Some(grade);
                loss += if grade == Grade::Right { 0 } else { self.weight(at) };
            }
            let is_newly_broken = grades[at] == Some(Grade::Broken) && before[at] != Grade::Broken;
            (loss < loss_to_beat && !is_newly_broken).then_some(grades[at] == Some(Grade::Right))
        };
        for list in self.sifting_lists(before) {
            let mut passes_any = list.is_empty();
            for at in list {
                passes_any = passes_any || passes(at)?;
            }
            passes_any.then_some(())?;
        }
        for at in 0..before.len() {
            passes(at)?;
        }
        grades.into_iter().collect()
    }

    /// An edit that helps passes a case of each: it cures a failure, and its answer is not constant. It may
    /// break some cases, which had passed only because two faults cancelled out.
    fn sifting_lists(&self, before: &[Grade]) -> [Vec<usize>; 3] {
        let (passed, mut failed): (Vec<usize>, Vec<usize>) =
            (0..before.len()).partition(|&at| before[at] == Grade::Right);
        // One failure may have several faults behind it, so there is one of each kind.
        failed.dedup_by_key(|at| self.groups[*at]);
        let passed_that = |opens| {
            let all: Vec<usize> =
                passed.iter().copied().filter(|&at| self.opens[at] == opens).collect();
            spread(&all, CASES_TO_KEEP)
        };
        [failed, passed_that(true), passed_that(false)]
    }
}
