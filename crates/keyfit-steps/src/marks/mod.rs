//! Chooses the few lines to mark for a fault, from what the record shows of its step.
//!
//! Each function gives its lines with the likeliest first. A tested fix later takes their place.

mod test;

pub(crate) use test::{deciding_lines, last_returns, usual_lines};

use keyfit::internal::Pose;
use keyfit_source::syntax::{Node, Role};

use crate::probes::{Id, Probe, changed_within, functions_named, own_code, root};
use crate::rounds::Rounds;
use crate::search::{Level, Origin, Search};
use crate::{Evidence, Fault, Sides, Step};

const MOST_LINES: usize = 3;

pub(crate) fn lines(
    search: &Search<'_>,
    rounds: &mut Rounds<'_>,
    step: Step,
    evidence: Option<&Evidence>,
) -> Vec<u32> {
    let fault = evidence.map(|evidence| &evidence.fault);
    let of_the_crash = match fault {
        Some(&Fault::Crashes { line }) => line,
        _ => None,
    };
    let of_the_step = match step {
        Step::Setup => search.setup_lines(),
        Step::Turn => search.turn_lines(fault),
        Step::Slide if fault == Some(&Fault::GivesUp) => search.exit_lines(),
        Step::Slide => search.slide_lines(),
        Step::Test => test::lines(search, rounds, evidence),
        Step::Restore => search.restore_lines(fault),
        Step::Shortcut => search.lines(Step::Shortcut).into_iter().collect(),
    };
    let lines: Vec<u32> = of_the_crash.into_iter().chain(of_the_step).collect();
    if lines.is_empty() { search.lines(step).into_iter().collect() } else { lines }
}

/// As many as a fault is marked on, in the order of the file.
pub fn first_few(likeliest_first: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut lines = Vec::new();
    for line in likeliest_first {
        if lines.len() < MOST_LINES && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.sort_unstable();
    lines
}

impl Search<'_> {
    pub(crate) fn lines_of(&self, sites: impl IntoIterator<Item = Id>) -> Vec<u32> {
        sites.into_iter().map(|site| self.probes.line(site)).collect()
    }

    fn parts_of(&self, step: Step) -> Vec<Id> {
        self.parts.get(&step).cloned().unwrap_or_default()
    }

    /// Those of a step that ran and hold no others, the busiest first.
    pub(crate) fn leaves(&self, step: Step) -> Vec<Id> {
        let is_a_leaf =
            |&it: &Id| self.has_run(it) && !self.probes.node(it).walk().any(Node::is_block);
        let mut leaves: Vec<Id> = self.statements(step).into_iter().filter(is_a_leaf).collect();
        leaves.sort_by_key(|&leaf| std::cmp::Reverse(self.baseline.record.visits(leaf)));
        leaves
    }

    pub(crate) fn writes_a_cell(&self, statement: Id) -> bool {
        let mut values = self.probes.parts(statement, Probe::Value);
        values.any(|value| self.probes.node(value).is(Role::Subscript))
    }

    /// The loops around a statement in its function, the innermost first.
    pub(crate) fn loops_around(&self, site: Id) -> Vec<Id> {
        let outwards = std::iter::successors(Some(site), |&inner| self.probes.site(inner).within);
        let is_a_level = |pass: Id| self.levels.iter().any(|level| level.pass == pass);
        outwards.filter(|&outer| self.probes.repeats(outer) && !is_a_level(outer)).collect()
    }

    /// The statements beside the search that compute the numbers in `code`, other than a plain length.
    fn definitions(&self, code: Node<'_>) -> Vec<Id> {
        let starts_its_function =
            |&it: &Id| self.probes.site(it).within.is_none() && self.probes.node(it).contains(code);
        let mut holders = self.spine();
        holders.extend(self.probes.all().find(starts_its_function));
        let statements = holders.into_iter().flat_map(|it| self.probes.parts(it, Probe::Statement));
        let defines = |&statement: &Id| {
            let defining = self.probes.node(statement);
            let is_used = |place: &Node<'_>| own_code(code).any(|word| word.text() == place.text());
            let is_a_length =
                !defining.walk().any(|it| matches!(it.role(), Role::Binary | Role::Number));
            !defining.walk().any(Node::is_block)
                && !is_a_length
                && self.origin_of(statement) == Origin::NEITHER
                && changed_within(defining).iter().any(is_used)
        };
        statements.filter(defines).collect()
    }

    /// The statement that makes the board, and the one that works out its side.
    fn board_and_its_side(&self) -> (Option<Id>, Option<Id>) {
        let board = self.leaves(Step::Setup).into_iter().filter(|&it| self.makes_a_board(it)).min();
        (board, board.into_iter().flat_map(|it| self.definitions(self.probes.node(it))).max())
    }

    /// Where the lock is copied, and where the board is made.
    fn setup_lines(&self) -> Vec<u32> {
        let leaves = self.leaves(Step::Setup);
        let copies = |&it: &Id| self.writes_a_cell(it) && self.origin_of(it) != Origin::NEITHER;
        let copy = leaves.iter().copied().find(copies);
        let (board, side) = self.board_and_its_side();
        let margin = copy.into_iter().flat_map(|it| self.definitions(self.probes.node(it))).max();
        let copying_loop = copy.and_then(|it| self.loops_around(it).first().copied());
        self.lines_of([copy, margin, side.or(board), copying_loop, board].into_iter().flatten())
    }

    /// The loops that go round too seldom for the baseline's case, or else all that slide.
    fn slide_lines(&self) -> Vec<u32> {
        let needed = Sides::of(&self.baseline.case).offsets().len() as u32;
        let mut sliding: Vec<&Level> = self.levels.iter().filter(|it| it.dimensions > 0).collect();
        if sliding.iter().any(|level| level.passes < needed) {
            sliding.retain(|level| level.passes < needed);
        }
        let is_of_offsets = |&line: &u32| !self.lines(Step::Turn).contains(&line);
        let mut heads: Vec<u32> = sliding.iter().flat_map(|level| self.heads(level.pass)).collect();
        if heads.iter().any(is_of_offsets) {
            heads.retain(is_of_offsets);
        }
        let bounds =
            sliding.iter().rev().flat_map(|it| self.definitions(self.probes.node(it.pass)));
        // A loop that goes by the board's length is short because the board is small.
        let is_a_board = |name: Node<'_>| {
            let is_its_value = |it: Id| self.probes.node(it).text() == name.text();
            self.probes.all().any(|it| is_its_value(it) && self.holds_a_board(it))
        };
        let goes_by_the_board = sliding.iter().any(|level| {
            own_code(self.probes.node(level.pass)).filter_map(Node::measured).any(is_a_board)
        });
        let (board, side) = self.board_and_its_side();
        let size = side.or(board).filter(|_| goes_by_the_board);
        // Where a counter is set back is where its loop starts.
        let is_a_reset = |&it: &Id| self.probes.node(it).expression().operator() == "=";
        let resets = self.counting_by_hand().into_iter().filter(is_a_reset);
        [heads, self.lines_of(resets.chain(size).chain(bounds))].concat()
    }

    /// The jumps that ended the baseline's search, though nothing fits there.
    fn exit_lines(&self) -> Vec<u32> {
        let outermost = self.levels.first().map(|level| self.probes.node(level.pass));
        let ends_it = |&site: &Id| {
            let code = self.probes.node(site);
            let is_within =
                outermost.is_some_and(|it| it.contains(code) && self.loops_around(site).is_empty());
            self.probes.is(site, Probe::Statement)
                && code.is_jump()
                && is_within
                && self.has_run(site)
        };
        [self.lines_of(self.probes.all().filter(ends_it)), self.slide_lines()].concat()
    }

    fn turn_lines(&self, fault: Option<&Fault>) -> Vec<u32> {
        let counting = self.levels.iter().filter(|level| level.dimensions != 1);
        let heads: Vec<u32> =
            counting.filter_map(|it| self.heads(it.pass).first().copied()).take(1).collect();
        let (parts, held) = (self.parts_of(Step::Turn), self.poses_held());
        let holds_all = Pose::all(false).iter().all(|pose| held.contains(pose));
        let stops_early = self.turns_counted().is_some_and(|turns| turns < 4);
        let only_lacks_some = match fault {
            Some(Fault::Poses(poses)) => poses.iter().all(|pose| !pose.mirrored),
            Some(Fault::TooFewTurns(_)) => true,
            _ => false,
        };
        let makers = self.makers_of_the_first_wrong_pose();
        if stops_early && makers.is_empty() {
            return heads;
        }
        // The statements that turn, of which the later ones are repeated.
        let computes = |it: Node<'_>| matches!(it.role(), Role::Call | Role::Subscript);
        let is_plain =
            |code: Node<'_>| !code.walk().any(Node::is_block) && code.walk().any(computes);
        let turning = parts.iter().rev().copied().filter(|&it| is_plain(self.probes.node(it)));
        let mut lines = [makers, self.lines_of(turning)].concat();
        if stops_early {
            lines.insert(1.min(lines.len()), heads[0]);
        } else if only_lacks_some && holds_all {
            // The four are made, and the test is given the wrong one.
            lines.splice(0..0, heads.iter().copied().chain(self.uses_of_the_key()));
        } else if only_lacks_some {
            // A function that takes its key by value turns only a copy.
            let called = parts.iter().flat_map(|&it| functions_named(self.probes.node(it)));
            lines.extend(
                called.map(|it| self.probes.tree.line_of(self.probes.tree.node(it).start())),
            );
        }
        // Where the key is turned by its subscripts, each rotation has a statement of its own.
        let by_subscripts =
            self.leaves(Step::Test).into_iter().filter(|&it| self.writes_a_cell(it));
        lines.extend(self.lines_of(self.leaves(Step::Turn).into_iter().chain(by_subscripts.rev())));
        lines.extend(heads);
        lines
    }

    /// Of the key or of the lock, anywhere in the baseline's run.
    pub(crate) fn poses_held(&self) -> Vec<Pose> {
        let values = self.probes.of_kind(Probe::Value);
        let held: Vec<Pose> = values.flat_map(|site| self.baseline.poses_at(site)).collect();
        Pose::ALL.into_iter().filter(|pose| held.contains(pose)).collect()
    }

    /// The statements that ran last before the turn first left something that is no rotation.
    fn makers_of_the_first_wrong_pose(&self) -> Vec<u32> {
        let (probes, events) = (self.probes, &self.baseline.record.events);
        let parts = self.parts_of(Step::Turn);
        let is_wrong = |event: &crate::record::Event| {
            let is_finished =
                |owner: Id| parts.contains(&owner) || self.levels.iter().any(|it| it.pass == owner);
            let is_its_result = probes.is(event.site, Probe::Value)
                && probes.site(event.site).within.is_some_and(is_finished)
                && self.baseline.origin(event.site) == self.origin_of_the_turn();
            let is_no_rotation = |pose: &Option<Pose>| pose.is_none_or(|pose| pose.mirrored);
            is_its_result
                && self.baseline.poses_in(event.site, &event.value).iter().any(is_no_rotation)
        };
        let Some(end) = events.iter().position(is_wrong) else { return Vec::new() };
        let leaves = self.leaves(Step::Turn);
        let computes = |&site: &Id| {
            let is_more_than_a_copy =
                |it: Node<'_>| matches!(it.role(), Role::Subscript | Role::Call);
            leaves.contains(&site) && probes.node(site).walk().any(is_more_than_a_copy)
        };
        let mut makers: Vec<Id> =
            events[..end].iter().rev().map(|event| event.site).filter(computes).collect();
        // One that only calls a helper, or makes an empty grid, has less to go wrong.
        makers.sort_by_key(|&it| !self.writes_a_cell(it) && !probes.node(it).is(Role::Return));
        makers.dedup();
        let helpers = makers.iter().flat_map(|&it| functions_named(probes.node(it)));
        let expressions = helpers.map(|it| probes.tree.node(it)).filter(|it| it.body().is_none());
        let mut lines: Vec<u32> =
            expressions.map(|it| probes.tree.line_of(it.end())).take(1).collect();
        lines.extend(self.lines_of(makers.first().copied()));
        let its_loop = makers.first().and_then(|&it| self.loops_around(it).first().copied());
        lines.extend(
            self.lines_of(
                makers.iter().copied().find(|it| Some(it) != makers.first()).or(its_loop),
            ),
        );
        lines
    }

    /// Mostly it is the key that turns.
    fn origin_of_the_turn(&self) -> Origin {
        let turns_the_lock = |it: Id| self.origin_of(it) == Origin::LOCK;
        if self.parts_of(Step::Turn).into_iter().any(turns_the_lock) {
            Origin::LOCK
        } else {
            Origin::KEY
        }
    }

    /// Where a round names the key that `solution` was given.
    fn uses_of_the_key(&self) -> Vec<u32> {
        let solution = self.path.first().map(|&start| self.probes.node(start));
        let key = solution.and_then(|it| it.parameters().first().map(|key| key.name.as_str()));
        let bodies = self.innermost().into_iter().map(|pass| self.probes.node(pass));
        let names = bodies.flat_map(|it| it.body().or(it.part(0))).flat_map(Node::names);
        let is_read = |name: &Node<'_>| {
            let is_measured = name.ancestors().take(2).any(|outer| outer.measured().is_some());
            Some(name.text()) == key && !is_measured
        };
        names.filter(is_read).map(|name| self.probes.tree.line_of(name.start())).take(1).collect()
    }

    /// What takes the key off or makes the board anew. Without that, what changes the variables that one
    /// round hands to the next.
    fn restore_lines(&self, fault: Option<&Fault>) -> Vec<u32> {
        let handed_on = self.innermost().into_iter().flat_map(|pass| self.handed_on(pass));
        let left: Vec<Node<'_>> = handed_on
            .filter(|&value| self.baseline.origin(value) != Origin::NEITHER)
            .map(|value| self.probes.node(value))
            .collect();
        let changes_one = |&statement: &Id| {
            let changed = changed_within(self.probes.node(statement));
            changed.iter().any(|place| left.iter().any(|it| it.text() == place.text()))
        };
        let declarations = left.iter().filter_map(|&it| root(it)?.variable());
        let declarations = declarations
            .map(|it| self.probes.tree.line_of(self.probes.tree.node(it.binding).start()));
        let leaving = self.lines_of(self.leaves(Step::Test).into_iter().filter(changes_one));
        if fault == Some(&Fault::ForgetsAFit) {
            let decides = self.parts_of(Step::Test).into_iter().rev();
            return [self.lines_of(decides), leaving].concat();
        }
        let parts = self.parts_of(Step::Restore).into_iter().rev();
        let calls = parts.filter(|&it| !self.probes.node(it).is_loop());
        let is_a_copy = |&it: &Id| self.makes_a_board(it) && !self.writes_a_cell(it);
        let copies = self
            .leaves(Step::Test)
            .into_iter()
            .filter(is_a_copy)
            .take(usize::from(self.parts_of(Step::Restore).is_empty()));
        // A `continue` may leave the round before the key is taken off.
        let last_part = self.parts_of(Step::Restore).pop();
        let skips_it = |&it: &Id| {
            let is_before = last_part.is_some_and(|part| it < part);
            is_before && self.probes.node(it).is(Role::Continue) && self.loops_around(it).is_empty()
        };
        let in_a_round = self.innermost().into_iter().flat_map(|pass| self.probes.beneath(pass));
        let skipping = in_a_round.filter(|&it| self.has_run(it)).filter(skips_it);
        let skipping = skipping.flat_map(|it| [it].into_iter().chain(self.probes.site(it).within));
        let restoring = self.lines_of(
            skipping.chain(calls.take(1)).chain(self.leaves(Step::Restore)).chain(copies),
        );
        restoring
            .into_iter()
            .chain(declarations)
            .chain(leaving)
            .chain(test::usual_lines(self))
            .collect()
    }
}
