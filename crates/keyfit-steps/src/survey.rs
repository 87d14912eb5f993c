//! Learns what each round does at one size, as its own test sees it.
//!
//! A round that accepts a key with one bump and a lock with one groove has laid that bump on that
//! groove. That is a *link*. The links of a round show its placement, or that it has none.

use std::collections::{BTreeMap, BTreeSet};

use keyfit::Placement;
use keyfit::internal::Pose;
use keyfit_check::Case;

use crate::geometry::{Link, Sides, corners};
use crate::rounds::{Asked, Rounds, Said};

/// Asking every pair of cells takes too long at larger sizes.
const LARGEST_COMPLETE: Sides = Sides { key: 3, lock: 4 };

/// In a sample, a placement is confirmed by this many of its links.
const LINKS_TO_CONFIRM: usize = 3;

pub(crate) struct Survey {
    pub(crate) sides: Sides,
    /// How many rounds the search has.
    pub(crate) count: u32,
    /// Whether every link was asked for. If not, only the rounds that have one of `asked` are known.
    pub(crate) is_complete: bool,
    asked: BTreeSet<Link>,
    /// Those that have any link.
    pub(crate) rounds: BTreeMap<u32, Round>,
    /// Whether each round has just the links of one placement, and no groove is overlooked.
    pub(crate) is_regular: bool,
    /// The rounds that crash, each with its line.
    pub(crate) crashes: BTreeMap<u32, Option<u32>>,
}

#[derive(Default)]
pub(crate) struct Round {
    pub(crate) links: BTreeSet<Link>,
    /// In a sample: those that it was asked for, and doesn't have.
    refused: BTreeSet<Link>,
    /// Those that have all its links. A key that overlaps in one row looks like its mirror image.
    /// There is none if the round is *bent*.
    pub(crate) placements: Vec<Placement>,
    /// Whether it lacks no link of those placements.
    pub(crate) is_exact: bool,
}

impl Survey {
    /// `failures` are cases of this size, whose fits are then sure to be looked for.
    pub(crate) fn take(
        rounds: &mut Rounds<'_>,
        sides: Sides,
        count: u32,
        failures: &[Case],
    ) -> Asked<Self> {
        let is_smallest = sides.lock == LARGEST_COMPLETE.key;
        let is_complete = is_smallest || (sides == LARGEST_COMPLETE && !rounds.runs_each_alone);
        let mut survey = Self {
            sides,
            count,
            is_complete,
            asked: links_to_ask(sides, is_complete, failures),
            is_regular: false,
            rounds: BTreeMap::new(),
            crashes: BTreeMap::new(),
        };
        survey.find_crashes(rounds)?;
        let working = survey.working();
        for &link in &survey.asked {
            for number in linking(rounds, sides, link, &working)? {
                survey.rounds.entry(number).or_default().links.insert(link);
            }
        }
        for (&number, round) in &mut survey.rounds {
            if !is_complete {
                round.follow_up(rounds, sides, number)?;
            }
            round.identify(sides, is_complete);
        }
        let mut overlooks_a_groove = false;
        for &(_, groove) in &survey.asked {
            overlooks_a_groove |=
                !rounds.accepting(&sides.case(&[], &[groove]), &working)?.is_empty();
        }
        survey.is_regular =
            !overlooks_a_groove && survey.rounds.values().all(|round| round.is_exact);
        // Where links go missing, a round with few of them may overlap by more than it seems to.
        if !survey.is_regular {
            survey.rounds.values_mut().for_each(|round| round.admit_the_inexact(sides));
        }
        Ok(survey)
    }

    /// A key of bumps on a lock of grooves has no collision to end a round before it leaves the board.
    fn find_crashes(&mut self, rounds: &mut Rounds<'_>) -> Asked<()> {
        let case = self.sides.case(&self.sides.key_cells(), &self.sides.lock_cells());
        for (number, said) in rounds.sweep(&case, &self.working())? {
            if let Said::Crash { line } = said {
                self.crashes.insert(number, line);
            }
        }
        Ok(())
    }

    /// The rounds that don't crash.
    pub(crate) fn working(&self) -> Vec<u32> {
        (0..self.count).filter(|number| !self.crashes.contains_key(number)).collect()
    }

    /// The poses of the rounds that can be in only one.
    pub(crate) fn poses(&self) -> Vec<Pose> {
        self.poses_of(|round| round.placements.len() == 1)
    }

    /// The poses in which some round lays every cell of the key where it belongs.
    pub(crate) fn flawless_poses(&self) -> Vec<Pose> {
        self.poses_of(|round| {
            round.is_exact
                && matches!(round.placements[..], [only] if self.sides.is_within_the_lock(only))
        })
    }

    fn poses_of(&self, is_wanted: impl Fn(&Round) -> bool) -> Vec<Pose> {
        let wanted = self.rounds.values().filter(|round| is_wanted(round));
        let found: Vec<Pose> = wanted.map(|round| Pose::of(round.placements[0])).collect();
        Pose::ALL.into_iter().filter(|pose| found.contains(pose)).collect()
    }

    /// The placement of each round that has one in any of `poses`, in order.
    pub(crate) fn placed(&self, poses: &[Pose]) -> Vec<(u32, Placement)> {
        let placement = |round: &Round| {
            round.placements.iter().copied().find(|&placement| poses.contains(&Pose::of(placement)))
        };
        self.rounds
            .iter()
            .filter_map(|(&number, round)| Some((number, placement(round)?)))
            .collect()
    }

    /// Whether some round may be in this placement.
    pub(crate) fn tries(&self, placement: Placement) -> bool {
        self.rounds.values().any(|round| round.placements.contains(&placement))
    }

    /// Those in `poses` that the survey would have seen, and didn't.
    pub(crate) fn missing(&self, poses: &[Pose]) -> Vec<Placement> {
        let would_be_seen = |&placement: &Placement| {
            self.sides.links(placement).iter().any(|link| self.asked.contains(link))
        };
        let all = poses.iter().flat_map(|&pose| self.sides.placements(pose));
        all.filter(would_be_seen).filter(|&placement| !self.tries(placement)).collect()
    }

    pub(crate) fn bent(&self) -> impl Iterator<Item = (u32, &Round)> {
        let rounds = self.rounds.iter().map(|(&number, round)| (number, round));
        rounds.filter(|(_, round)| round.placements.is_empty())
    }
}

/// A sample has each corner on each corner, which shows the ends of the slide in every pose.
fn links_to_ask(sides: Sides, is_complete: bool, failures: &[Case]) -> BTreeSet<Link> {
    let (bumps, grooves) = if is_complete {
        (sides.key_cells(), sides.lock_cells())
    } else {
        (corners(sides.key), corners(sides.lock))
    };
    let pairs =
        bumps.into_iter().flat_map(|bump| grooves.iter().map(move |&groove| (bump, groove)));
    let fits = failures.iter().filter_map(|case| case.fits().first().copied());
    pairs.chain(fits.filter_map(|fit| sides.links(fit).first().copied())).collect()
}

/// Those of `candidates` that have the link.
fn linking(
    rounds: &mut Rounds<'_>,
    sides: Sides,
    (bump, groove): Link,
    candidates: &[u32],
) -> Asked<Vec<u32>> {
    // A weak test may accept the pair without the two meeting. It then accepts each of them alone.
    let mut overlooks_both = rounds.accepting(&sides.case(&[], &[groove]), candidates)?;
    if !overlooks_both.is_empty() {
        let overlooks_the_bump = rounds.accepting(&sides.case(&[bump], &[]), candidates)?;
        overlooks_both.retain(|number| overlooks_the_bump.binary_search(number).is_ok());
    }
    let mut telling = candidates.to_vec();
    telling.retain(|number| overlooks_both.binary_search(number).is_err());
    rounds.accepting(&sides.case(&[bump], &[groove]), &telling)
}

impl Round {
    /// The placements that have all its links.
    fn candidates(&self, sides: Sides) -> Vec<Placement> {
        let through_first = |pose| self.links.first().map(|&link| sides.through(link, pose));
        let has_all = |&placement: &Placement| {
            self.links.iter().all(|&(bump, groove)| sides.landing(bump, placement) == Some(groove))
        };
        Pose::ALL.into_iter().filter_map(through_first).filter(has_all).collect()
    }

    /// Asks for links of each placement that it may be in, until one is refused.
    fn follow_up(&mut self, rounds: &mut Rounds<'_>, sides: Sides, number: u32) -> Asked<()> {
        for placement in self.candidates(sides) {
            if !self.candidates(sides).contains(&placement) {
                continue;
            }
            // The corners of the overlap, as only they tell a pose from its mirror image.
            let mut links = sides.links(placement);
            links.retain(|link| !self.links.contains(link));
            links.sort_by_key(|&((row, col), _)| {
                row.min(sides.key - 1 - row) + col.min(sides.key - 1 - col)
            });
            for link in links.into_iter().take(LINKS_TO_CONFIRM) {
                if linking(rounds, sides, link, &[number])?.is_empty() {
                    self.refused.insert(link);
                    break;
                }
                self.links.insert(link);
            }
        }
        Ok(())
    }

    fn admit_the_inexact(&mut self, sides: Sides) {
        let mut others = self.candidates(sides);
        others.retain(|placement| !self.placements.contains(placement));
        self.placements.extend(others);
    }

    /// A placement can't do that, and neither can a garbled key: its second bump would collide.
    pub(crate) fn puts_one_bump_in_two_places(&self) -> bool {
        self.links.iter().zip(self.links.iter().skip(1)).any(|(first, next)| first.0 == next.0)
    }

    fn identify(&mut self, sides: Sides, is_complete: bool) {
        let is_lacking = |link: &Link| {
            if is_complete { !self.links.contains(link) } else { self.refused.contains(link) }
        };
        let (exact, partial): (Vec<_>, Vec<_>) = self
            .candidates(sides)
            .into_iter()
            .partition(|&placement| !sides.links(placement).iter().any(is_lacking));
        self.is_exact = !exact.is_empty();
        self.placements = if self.is_exact { exact } else { partial };
    }
}
