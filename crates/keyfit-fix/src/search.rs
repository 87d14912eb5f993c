//! Goes through the candidates, the likeliest first, until one passes a full check.
//!
//! ```text
//! 1. each likely edit by itself
//! 2. the few that need a build of their own, such as a larger global array
//! 3. each other edit up to `Tier::FarFetched`, by itself
//! 4. two or three mistakes: take the very likely edits that cure some failures and break nothing,
//!    and go on from each of the best of those, as in 1
//! 5. each costlier edit by itself
//! ```

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use keyfit_check::diagnosis::{Cause, Model};
use keyfit_check::stopwatch::{Deadline, Stopwatch};
use keyfit_check::workshop::Workshop;
use keyfit_check::{Case, Clock, Outcome, Progress, Settings};
use keyfit_source::SourceCode;

use crate::battery::{Battery, spread};
use crate::change::Change;
use crate::edit::{Edit, Tier};
use crate::material::Material;
use crate::trials::Trials;
use crate::verifier::Verifier;
use crate::{Fix, PartialFix, Repair, Slip};

/// From the end of the first build. A full check that has begun is finished.
const SEARCH_TIME: Duration = Duration::from_secs(17);

/// The highest tier of an edit that others are added to.
const VERY_LIKELY: Tier = Tier::Occasional;
/// The highest tier of the last of several edits.
const LIKELY: Tier = Tier::Rare;
/// The highest tier that is tried alone before any two edits are.
const PLAUSIBLE: Tier = Tier::FarFetched;

const MAX_EDITS: usize = 3;

/// The failing cases on which an edit must show some effect, and on which its effect is measured.
const PROBES: usize = 6;
const PANEL: usize = 30;

/// How many of the edits that cure some failures are tried together with a further edit.
const LEADS: usize = 3;

/// Under a budget of cases, what a full check is taken to cost.
const COST_OF_A_FULL_CHECK: Duration = Duration::from_secs(2);

/// Looks for edits to `source` that make it pass. `outcome` has its findings. No edit changes
/// `right_lines`, as it could only make up there for a fault elsewhere.
pub fn find_fix<W: Workshop>(
    source: &SourceCode,
    outcome: &Outcome,
    right_lines: &BTreeSet<u32>,
    workshop: &mut W,
    clock: &dyn Clock,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Repair {
    let start = clock.now();
    on_progress(Progress::Fixing { tried: 0 });
    let Some(tree) = source.tree() else { return Repair::default() };
    let material = Material::new(source.language, &tree, &outcome.findings, right_lines);
    let mut verifier = Verifier { source, outcome, material: &material, workshop, clock, settings };

    // Small cases can't tell whether an edit is fast enough, so these go straight to a full check.
    if outcome.findings.iter().all(|finding| matches!(finding.cause, Some(Cause::TooSlow { .. }))) {
        on_progress(Progress::CheckingFix);
        let for_speed = material
            .edits_where(|edit| matches!(edit.reason.slip, Slip::Printing | Slip::SlowCopy));
        let fix = for_speed
            .iter()
            .take(2)
            .find_map(|&edit| verifier.check_in_full(&[edit], &BTreeSet::new()).ok());
        return Repair {
            fix,
            partial: Vec::new(),
            tried: for_speed.len().min(2),
            took: clock.now() - start,
        };
    }
    let stopwatch = Stopwatch::new(clock, settings.budget);
    let Some(trials) = Trials::build(&material, verifier.workshop, settings.limit, stopwatch)
    else {
        return Repair { took: clock.now() - start, ..Repair::default() };
    };
    let mut search = Search {
        deadline: trials.stopwatch.deadline(SEARCH_TIME),
        battery: Battery::new(outcome, settings.seed),
        material: &material,
        trials,
        verifier,
        on_progress,
        leads: Vec::new(),
        tried: 0,
    };
    let fix = search.run().break_value().flatten();
    let partial = if fix.is_none() { search.partial_fixes() } else { Vec::new() };
    Repair { fix, partial, tried: search.tried, took: clock.now() - start }
}

/// `Break` ends the search: with a fix, or with none when the time is up.
type Flow<T = ()> = ControlFlow<Option<Fix>, T>;

struct Search<'a, W: Workshop> {
    material: &'a Material<'a>,
    trials: Trials<'a, W::Trial>,
    battery: Battery,
    verifier: Verifier<'a, W>,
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
        let material = self.material;
        if standing.failing.is_empty() {
            // The trial's build hides the failure, as it may when memory is uninitialised or overrun.
            return self.try_with_own_builds(
                material.edits_where(|edit| {
                    matches!(edit.reason.slip, Slip::NotReset | Slip::TooSmall)
                }),
            );
        }
        let is_outside_functions = |change: &Change| {
            material.tree.covering(&change.range(material.tree)).statement().is_none()
        };
        let mut unswitchable = material.edits_where(|edit| {
            edit.is_within(VERY_LIKELY) && edit.changes.iter().any(is_outside_functions)
        });
        unswitchable.retain(|&edit| !self.trials.holds(edit));

        self.try_each(&[], material.edits_where(|edit| edit.is_within(LIKELY)))?;
        self.try_with_own_builds(unswitchable)?;
        self.try_each(
            &[],
            material.edits_where(|edit| !edit.is_within(LIKELY) && edit.is_within(PLAUSIBLE)),
        )?;
        self.try_with_further_edits(&[], standing)?;
        self.try_each(&[], material.edits_where(|edit| !edit.is_within(PLAUSIBLE)))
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
            if self.survives(&[base, &[edit]].concat()) {
                let candidate = self.narrowed(base, edit);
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
        let most = if self.material.dialect.language.builds_slowly { 1 } else { 4 };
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
                self.material.edits_where(|edit| edit.is_within(LIKELY)),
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
        // A case may pass only because two mistakes cancel out. Mending one of them then breaks it.
        let models: Vec<Model> = self
            .verifier
            .outcome
            .findings
            .iter()
            .filter_map(|finding| match finding.cause? {
                Cause::Modelled(mistake) => Some(Model::of(&[mistake])),
                _ => None,
            })
            .collect();
        passing.retain(|case| models.iter().all(|model| model.opens(case) == case.opens()));

        let panel = spread(&failing, PANEL);
        let probes = [&failing[..failing.len().min(2)], &spread(&panel, PROBES - 2)].concat();
        let mut leads: Vec<(usize, Vec<bool>)> = Vec::new();
        for edit in self.material.edits_where(|edit| edit.is_within(VERY_LIKELY)) {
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

    /// `base` with `edit`, or with a likely edit that does the same on only one of its lines.
    fn narrowed(&mut self, base: &[usize], edit: usize) -> Vec<usize> {
        let material = self.material;
        let lines = material.lines_of(&material.edits[edit]);
        let are_twins = lines.len() > 1
            && material.edits[edit]
                .changes
                .iter()
                .all(|change| matches!(change, Change::Replace { .. }));
        let is_narrower = |other: &Edit| {
            let its_lines = material.lines_of(other);
            its_lines.len() == 1 && its_lines.is_subset(&lines)
        };
        let later = material.edits_where(|other| {
            are_twins
                && other.is_within(LIKELY)
                && other.cost >= material.edits[edit].cost
                && is_narrower(other)
        });
        let narrower = later
            .into_iter()
            .map(|other| [base, &[other]].concat())
            .find(|candidate| self.survives(candidate));
        narrower.unwrap_or([base, &[edit]].concat())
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

    /// Whether an edit passes only by making some wrong code have no effect. It is skipped, as
    /// removing that code is the clearer fix.
    fn is_sabotage(&mut self, candidate: &[usize]) -> bool {
        let material = self.material;
        material.removals.iter().filter(|removal| !candidate.contains(&removal.edit)).any(
            |removal| {
                candidate.iter().any(|&edit| {
                    let instead: Vec<usize> = candidate
                        .iter()
                        .map(|&other| if other == edit { removal.edit } else { other })
                        .collect();
                    match removal.trap {
                        _ if material.only_rewrites(edit, removal) => self.survives(&instead),
                        // An edit anywhere may keep a branch from ever being taken.
                        Some(trap) => {
                            self.survives(&instead) && self.survives(&[candidate, &[trap]].concat())
                        }
                        None => false,
                    }
                })
            },
        )
    }

    fn check_in_full(&mut self, candidate: &[usize]) -> Flow {
        (self.on_progress)(Progress::CheckingFix);
        self.trials.stopwatch.charge(COST_OF_A_FULL_CHECK);
        match self.verifier.check_in_full(candidate, &self.trials.asked) {
            Ok(fix) => Break(Some(fix)),
            Err(failure) => {
                // Last, as it may be large: only candidates that pass all the rest get to it.
                self.battery.all.extend(failure.map(|case| *case));
                Continue(())
            }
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
            if is_new && cures.len() < of_findings.len() {
                (self.on_progress)(Progress::CheckingFix);
                let cases = cures.iter().flat_map(|&finding| of_findings[finding].iter().copied());
                if let Some(patch) = self.verifier.confirm_partial(lead, cases) {
                    cured.extend(cures.iter().copied());
                    partial.push(PartialFix { patch, cures });
                }
            }
        }
        partial
    }
}
