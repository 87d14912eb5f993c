//! Goes through the candidates, the likeliest first, until one passes a full check.
//!
//! ```text
//! 1. each likely edit by itself
//! 2. the few that need a build of their own, such as a larger global array
//! 3. two or three mistakes: take the likely edits that cure some failures and break nothing,
//!    and go on from each of the best of those, as in 1
//! 4. each far-fetched edit by itself
//! ```

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::battery::{Battery, spread};
use super::change::{Change, Side};
use super::dialect::Dialect;
use super::edits::{self, Edit};
use super::syntax::{Node, Role, Tree};
use super::trials::{Material, Trials};
use super::{Fix, PartialFix, Patch, Repair, Slip, Workshop, fuel, priors};
use crate::examiner::Symptom;
use crate::search::first_failure;
use crate::stopwatch::{Deadline, Stopwatch};
use crate::{Budget, Case, Clock, Language, Outcome, Progress, Settings, Solution, SourceCode};

/// From the end of the first build. A full check that has begun is finished.
const SEARCH_TIME: Duration = Duration::from_secs(17);

/// A longer file is no solution to this problem alone, and would get too many edits.
const MAX_SOURCE_BYTES: usize = 40_000;

/// Edits up to this cost are likely. Up to the second, an edit may be the first of several.
const LIKELY: u32 = 25;
const LIKELY_AMONG_SEVERAL: u32 = 20;

const MAX_EDITS: usize = 3;

/// The failing cases on which an edit must show some effect, and on which its effect is measured.
const PROBES: usize = 6;
const PANEL: usize = 30;

/// How many of the edits that cure something are gone on from.
const LEADS: usize = 3;

/// The full check. It always has cases of 20×20 too.
const FULL_CHECK_TIME: Duration = Duration::from_secs(3);
const FULL_CHECK_CASES: usize = 1000;
/// Under a budget of cases, what one is taken to cost.
const COST_OF_A_FULL_CHECK: Duration = Duration::from_secs(2);

/// Looks for edits to `source` that make it pass. `outcome` has its findings.
pub fn find_fix<W: Workshop>(
    source: &SourceCode,
    outcome: &Outcome,
    workshop: &mut W,
    clock: &dyn Clock,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Repair {
    let start = clock.now();
    on_progress(Progress::Fixing { tried: 0 });
    let tree = (source.text.len() <= MAX_SOURCE_BYTES)
        .then(|| Tree::parse(source.language, &source.text))
        .flatten();
    let Some(tree) = tree else { return Repair::default() };
    let (material, branches) = material_for(&tree, outcome);
    let Some(trials) =
        Trials::build(&material, workshop, settings.limit, Stopwatch::new(clock, settings.budget))
    else {
        return Repair::default();
    };
    let mut search = Search {
        deadline: trials.stopwatch.deadline(SEARCH_TIME),
        battery: Battery::new(outcome, settings.seed),
        source,
        outcome,
        material: &material,
        branches,
        trials,
        workshop,
        clock,
        settings,
        on_progress,
        leads: Vec::new(),
        tried: 0,
    };
    let fix = search.run().break_value().flatten();
    let partial = if fix.is_none() { search.partial_fixes() } else { Vec::new() };
    Repair { fix, partial, tried: search.tried, took: clock.now() - start }
}

/// An `if` that could be removed, as the positions of two edits.
struct Branch {
    removal: usize,
    /// It makes the branch fail when it is taken. It is no proposal, and only tests other edits.
    trap: usize,
}

fn material_for<'t>(tree: &'t Tree, outcome: &Outcome) -> (Material<'t>, Vec<Branch>) {
    let dialect = Dialect::of(tree);
    let proposed =
        edits::propose(tree, &dialect, |edit| priors::discount(tree, &outcome.findings, edit));
    let first_in_branch = |edit: &Edit| match edit.changes[..] {
        [Change::Remove { first, .. }] if tree.node(first).is(Role::If) => {
            tree.node(first).body()?.part(0)
        }
        _ => None,
    };
    let removals: Vec<(usize, Node<'_>)> = proposed
        .iter()
        .enumerate()
        .filter_map(|(index, edit)| Some((index, first_in_branch(edit)?)))
        .collect();
    // The traps come first, so that a schema has room for them.
    let trap_of = |&(removal, first): &(usize, Node<'_>)| Edit {
        changes: vec![Change::insert(Side::Before, first, fuel::trap(&dialect))],
        ..proposed[removal].clone()
    };
    let edits = removals.iter().map(trap_of).chain(proposed.iter().cloned()).collect();
    let branches = removals
        .iter()
        .enumerate()
        .map(|(trap, (removal, _))| Branch { removal: removals.len() + removal, trap })
        .collect();
    (Material { tree, fuel: fuel::splices(tree, &dialect), dialect, edits }, branches)
}

/// `Break` ends the search: with a fix, or with none when the time is up.
type Flow<T = ()> = ControlFlow<Option<Fix>, T>;

struct Search<'a, W: Workshop> {
    source: &'a SourceCode,
    outcome: &'a Outcome,
    material: &'a Material<'a>,
    branches: Vec<Branch>,
    trials: Trials<'a, W::Trial>,
    battery: Battery,
    workshop: &'a mut W,
    clock: &'a dyn Clock,
    settings: &'a Settings,
    on_progress: &'a mut dyn FnMut(Progress),
    deadline: Deadline,
    /// Single edits that cure some failures and break nothing, the cheapest first.
    leads: Vec<usize>,
    tried: usize,
}

/// The battery, split by how one candidate does on it.
struct Standing {
    failing: Vec<Case>,
    passing: Vec<Case>,
}

impl<W: Workshop> Search<'_, W> {
    fn run(&mut self) -> Flow {
        let standing = self.standing(&[])?;
        if standing.failing.is_empty() {
            // It is only slow, or it depends on what is in uninitialised memory.
            let cannot_be_tried = |edit: &Edit| {
                matches!(
                    edit.reason.slip,
                    Slip::Printing | Slip::SlowCopy | Slip::NotReset | Slip::TooSmall
                )
            };
            let is_slow = self.outcome.has_timeout();
            let suits = |edit: &Edit| {
                is_slow == matches!(edit.reason.slip, Slip::Printing | Slip::SlowCopy)
            };
            return self.try_with_own_builds(
                self.edits_where(|_, edit| cannot_be_tried(edit) && suits(edit)),
            );
        }
        self.try_each(&[], self.edits_where(|_, edit| edit.cost <= LIKELY))?;
        self.try_with_own_builds(self.edits_where(|index, edit| {
            edit.cost <= LIKELY_AMONG_SEVERAL
                && !self.trials.holds(index)
                && self.is_outside_functions(edit)
        }))?;
        self.try_with_further_edits(&[], standing)?;
        self.try_each(&[], self.edits_where(|_, edit| edit.cost > LIKELY))
    }

    /// The cheapest first.
    fn edits_where(&self, is_wanted: impl Fn(usize, &Edit) -> bool) -> Vec<usize> {
        let proposed = self.material.edits.iter().enumerate().skip(self.branches.len());
        proposed.filter(|(index, edit)| is_wanted(*index, edit)).map(|(index, _)| index).collect()
    }

    fn is_outside_functions(&self, edit: &Edit) -> bool {
        let tree = self.material.tree;
        edit.changes.iter().any(|change| tree.covering(&change.range(tree)).statement().is_none())
    }

    fn check_time(&self) -> Flow {
        if self.trials.stopwatch.has_passed(self.deadline) { Break(None) } else { Continue(()) }
    }

    fn standing(&mut self, candidate: &[usize]) -> Flow<Standing> {
        let mut standing = Standing { failing: Vec::new(), passing: Vec::new() };
        if !self.trials.load(candidate) {
            return Break(None);
        }
        for case in self.battery.all.clone() {
            self.check_time()?;
            if self.trials.passes(&case) { &mut standing.passing } else { &mut standing.failing }
                .push(case);
            // A solution that fails nearly everything may be slow to do so, and this is enough.
            if standing.failing.len() >= 2 * PANEL {
                break;
            }
        }
        Continue(standing)
    }

    fn survives(&mut self, candidate: &[usize]) -> bool {
        self.trials.load(candidate) && self.trials.passes_all(&mut self.battery.all)
    }

    /// Tries `base` with each of `edits`.
    fn try_each(&mut self, base: &[usize], edits: Vec<usize>) -> Flow {
        for edit in edits {
            self.check_time()?;
            self.count_one();
            let candidate = [base, &[edit]].concat();
            if self.survives(&candidate) {
                let candidate = self.without_needless_edits(candidate);
                if !self.is_sabotage(&candidate) {
                    self.check_in_full(&candidate)?;
                }
            }
        }
        Continue(())
    }

    fn count_one(&mut self) {
        self.tried += 1;
        (self.on_progress)(Progress::Fixing { tried: self.tried });
    }

    fn try_with_own_builds(&mut self, edits: Vec<usize>) -> Flow {
        let most = if self.source.language == Language::Kotlin { 1 } else { 4 };
        for edit in edits.into_iter().take(most) {
            self.check_time()?;
            self.count_one();
            self.check_in_full(&[edit])?;
        }
        Continue(())
    }

    /// `standing` is that of `base`.
    fn try_with_further_edits(&mut self, base: &[usize], standing: Standing) -> Flow {
        let leads = self.best_leads(base, standing)?;
        for &lead in &leads {
            self.try_each(
                &[base, &[lead]].concat(),
                self.edits_where(|_, edit| edit.cost <= LIKELY),
            )?;
        }
        if let Some(&best) = leads.first().filter(|_| base.len() + 2 < MAX_EDITS) {
            let base = [base, &[best]].concat();
            let standing = self.standing(&base)?;
            self.try_with_further_edits(&base, standing)?;
        }
        Continue(())
    }

    /// The edits that, on top of `base`, cure the most failures and break nothing.
    fn best_leads(
        &mut self,
        base: &[usize],
        Standing { failing, mut passing }: Standing,
    ) -> Flow<Vec<usize>> {
        let panel = spread(&failing, PANEL);
        let probes = [&failing[..failing.len().min(2)], &spread(&panel, PROBES - 2)].concat();
        let mut leads: Vec<(usize, Vec<bool>)> = Vec::new();
        for edit in self.edits_where(|_, edit| edit.cost <= LIKELY_AMONG_SEVERAL) {
            self.check_time()?;
            self.count_one();
            let trials = &mut self.trials;
            let is_lead = trials.load(&[base, &[edit]].concat())
                // Most edits break something, and the first case shows that.
                && passing.first().is_none_or(|case| trials.passes(case))
                && probes.iter().any(|case| trials.passes(case))
                && trials.passes_all(&mut passing);
            if is_lead {
                let cured: Vec<bool> = panel.iter().map(|case| trials.passes(case)).collect();
                // Of the edits that cure the same cases, the first is the cheapest.
                if leads.iter().all(|(_, known)| *known != cured) {
                    leads.push((edit, cured));
                    self.leads.extend(base.is_empty().then_some(edit));
                }
            }
        }
        leads.sort_by_key(|(_, cured)| cured.iter().filter(|&&is_cured| !is_cured).count());
        Continue(leads.into_iter().map(|(edit, _)| edit).take(LEADS).collect())
    }

    fn without_needless_edits(&mut self, mut candidate: Vec<usize>) -> Vec<usize> {
        for edit in candidate.clone() {
            let rest: Vec<usize> =
                candidate.iter().copied().filter(|&other| other != edit).collect();
            if !rest.is_empty() && self.survives(&rest) {
                candidate = rest;
            }
        }
        candidate
    }

    /// Whether an edit works only by keeping a wrong branch from ever being taken. Removing that
    /// branch says so openly, and the search comes to that by itself.
    fn is_sabotage(&mut self, candidate: &[usize]) -> bool {
        for position in 0..self.branches.len() {
            let Branch { removal, trap } = self.branches[position];
            let with_removal_for = |replaced: usize| -> Vec<usize> {
                candidate
                    .iter()
                    .map(|&edit| if edit == replaced { removal } else { edit })
                    .collect()
            };
            let removal_would_do = !candidate.contains(&removal)
                && candidate.iter().any(|&edit| self.survives(&with_removal_for(edit)));
            if removal_would_do && self.survives(&[candidate, &[trap]].concat()) {
                return true;
            }
        }
        false
    }

    fn patch(&self, candidate: &[usize], edited: &str) -> Patch {
        let mut edits: Vec<&Edit> =
            candidate.iter().map(|&edit| &self.material.edits[edit]).collect();
        edits.sort_by_key(|edit| edit.changes[0].range(self.material.tree).start);
        Patch::new(self.source, edited, edits.into_iter().map(|edit| edit.reason.clone()).collect())
    }

    /// Builds the candidate as any solution is built, and checks it with another seed.
    fn check_in_full(&mut self, candidate: &[usize]) -> Flow {
        (self.on_progress)(Progress::CheckingFix);
        self.trials.stopwatch.charge(COST_OF_A_FULL_CHECK);
        let Some(edited) = self.material.edited(candidate) else { return Continue(()) };
        let Some(mut built) = self.workshop.build(&edited) else { return Continue(()) };
        let findings = self.outcome.findings.iter().map(|finding| finding.case);
        let settings = Settings {
            seed: self.settings.seed.wrapping_add(4),
            budget: match self.settings.budget {
                Budget::Time(_) => Budget::Time(FULL_CHECK_TIME),
                Budget::Cases(_) => Budget::Cases(FULL_CHECK_CASES),
            },
            limit: self.settings.limit,
            first: findings.chain(self.settings.first.iter().copied()).collect(),
        };
        match first_failure(&mut built, self.clock, &settings) {
            Ok((asked, None)) => {
                let is_unused = |case: &&Case| {
                    !self.trials.asked.contains(case) && !self.outcome.replies.contains_key(case)
                };
                Break(Some(Fix {
                    patch: self.patch(candidate, &edited),
                    cases: asked.iter().filter(is_unused).count(),
                }))
            }
            Ok((_, Some(failure))) => {
                // Last, as it may be large: only candidates that pass all the rest get to it.
                self.battery.all.push(failure);
                Continue(())
            }
            Err(_) => Continue(()),
        }
    }

    /// For each finding, the cheapest edit that cures all its cases in the battery.
    fn partial_fixes(&mut self) -> Vec<PartialFix> {
        let (mut partial, mut cured) = (Vec::new(), BTreeSet::new());
        let of_findings = self.battery.of_findings.clone();
        for lead in self.leads.clone().into_iter().filter(|_| of_findings.len() > 1) {
            let trials = &mut self.trials;
            let is_loaded = trials.load(&[lead]);
            let mut cures_all = |cases: &[Case]| {
                is_loaded && cases.len() > 1 && cases.iter().all(|case| trials.passes(case))
            };
            let cures: Vec<usize> = (0..of_findings.len())
                .filter(|&finding| cures_all(&of_findings[finding]))
                .collect();
            let is_new = !cures.is_empty() && cures.iter().all(|finding| !cured.contains(finding));
            if is_new
                && cures.len() < of_findings.len()
                && let Some(patch) = self.confirm_partial(lead, &cures)
            {
                cured.extend(cures.iter().copied());
                partial.push(PartialFix { patch, cures });
            }
        }
        partial
    }

    /// Builds it as any solution is built. It must pass the findings that it is said to cure, and
    /// a sample of what the solution passed before.
    fn confirm_partial(&mut self, edit: usize, cures: &[usize]) -> Option<Patch> {
        (self.on_progress)(Progress::CheckingFix);
        let edited = self.material.edited(&[edit])?;
        let mut built = self.workshop.build(&edited)?;
        let passed =
            self.outcome.replies.iter().filter(|(case, reply)| Symptom::of(case, reply).is_none());
        let passed: Vec<Case> =
            passed.map(|(case, _)| *case).filter(|case| !case.is_disputed()).collect();
        let cured =
            cures.iter().flat_map(|&finding| self.battery.of_findings[finding].iter().copied());
        let mut cases = cured.chain(spread(&passed, FULL_CHECK_CASES / 4));
        let holds = cases.all(|case| {
            built
                .ask(&case, self.settings.limit)
                .is_ok_and(|reply| Symptom::of(&case, &reply).is_none())
        });
        holds.then(|| self.patch(&[edit], &edited))
    }
}
