//! A shortcut is wrong if the answer is wrong when it is taken, and the rest of the code is not to
//! blame: the search never ran, or it does better without the shortcut.

use keyfit_check::{Case, Outcome};

use crate::probes::{Id, Probe};
use crate::rounds::{ALL, Asked, NONE, Parts, Rounds, Said};
use crate::sheet::Sheet;
use crate::{Evidence, Fault, Sides, Step};

/// Of the cases that the check has run, about this many are asked again.
const SAMPLE: usize = 60;

pub(super) fn judge(
    rounds: &mut Rounds<'_>,
    sheet: &mut Sheet<'_>,
    outcome: &Outcome,
    failures: &[Case],
) -> Asked<()> {
    let is_small = |case: &Case| case.lock_side() <= super::LARGEST_LOCK;
    let seen: Vec<Case> = outcome.replies.keys().copied().filter(is_small).collect();
    let sample = seen.iter().copied().step_by(seen.len() / SAMPLE + 1);
    // The usual special cases, which a sample may lack.
    let extremes = super::SIZES.into_iter().flat_map(|sides| {
        [
            sides.case(&[], &[]),
            sides.case(&[(1, 1)], &[]),
            sides.case(&[], &[(1, 1)]),
            sides.case(&[(1, 1)], &[(0, 0)]),
        ]
    });
    let cases: Vec<Case> =
        failures.iter().copied().filter(is_small).chain(extremes).chain(sample).collect();

    for site in rounds.shortcuts.clone() {
        let open = with_shortcut(site);
        let mut is_ever_taken = false;
        for case in &cases {
            if !is_taken(rounds, site, case)? {
                continue;
            }
            let without_rounds = rounds.with(open, |rounds| rounds.run(case, NONE))?;
            let skips_the_search = without_rounds.reached == 0 && !sheet.search.rounds.is_empty();
            is_ever_taken = true;
            let said = rounds.with(open, |rounds| rounds.run(case, ALL))?.said;
            if said.is_right_for(case) {
                sheet.passes(Step::Shortcut, Sides::of(case));
            } else if skips_the_search || rounds.run(case, ALL)?.said.is_right_for(case) {
                let fault = match said {
                    Said::Crash { line } => Fault::Crashes { line },
                    _ => Fault::WrongShortcut(said == Said::Yes),
                };
                let probes = sheet.search.probes;
                let branch = probes
                    .site(site)
                    .within
                    .and_then(|it| probes.parts(it, Probe::Statement).next());
                let lines = sheet.search.lines_of([site].into_iter().chain(branch));
                sheet.wrong_at(Step::Shortcut, lines, Evidence::plain(fault, *case));
                return Ok(());
            } else {
                sheet.doubt(Step::Shortcut);
            }
        }
        if !is_ever_taken {
            sheet.doubt(Step::Shortcut);
        }
    }
    Ok(())
}

fn with_shortcut(site: Id) -> Parts {
    Parts { shortcut: Some(site), ..Parts::default() }
}

fn is_taken(rounds: &mut Rounds<'_>, site: Id, case: &Case) -> Asked<bool> {
    let with_it = rounds.with(with_shortcut(site), |rounds| rounds.run(case, NONE))?;
    Ok(with_it != rounds.run(case, NONE)?)
}
