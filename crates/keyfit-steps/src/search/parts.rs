//! Gives each statement of the search to a step. That is no verdict: it only says where to look for the
//! fault of a step that has been shown wrong.

use std::collections::BTreeSet;

use keyfit::internal::Pose;
use keyfit_check::protocol::MOST_ITEMS;
use keyfit_source::syntax::{Kind, Node, Role};

use super::levels::path_to;
use super::{Level, Lines, Origin, Search};
use crate::Step;
use crate::probes::{Id, Probe, changed_within, functions_named, own_code};
use crate::rounds::Said;

impl Search<'_> {
    /// The sites from `solution` down to each round, or else to the innermost level.
    pub(crate) fn spine(&self) -> BTreeSet<Id> {
        let innermost = self.levels.last().map(|level| level.pass).or(self.path.first().copied());
        let ends = self.rounds.iter().copied().chain(innermost);
        ends.flat_map(|end| path_to(self.probes, &self.baseline.record, end)).collect()
    }

    /// The passes in which a placement is tried, whether or not they can be run alone.
    pub(crate) fn innermost(&self) -> Vec<Id> {
        let level = self.levels.last().map(|level| level.pass);
        if self.rounds.is_empty() { level.into_iter().collect() } else { self.rounds.clone() }
    }

    pub(super) fn give_out_the_statements(&mut self) {
        let (spine, innermost, shortcuts) = (self.spine(), self.innermost(), self.shortcuts());
        for &outer in &spine {
            let mut has_decided = false;
            for statement in self.probes.parts(outer, Probe::Statement) {
                let mut conditions = self.probes.parts(statement, Probe::Condition);
                let steps = if conditions.any(|condition| shortcuts.contains(&condition)) {
                    vec![Step::Shortcut]
                } else if spine.contains(&statement) {
                    continue;
                } else if self.holds_a_turned_grid(statement)
                    || self.replaces_the_key(outer, statement)
                {
                    vec![Step::Turn]
                } else if innermost.contains(&outer) && !self.carried.contains(&statement) {
                    self.steps_in_a_round(statement, has_decided)
                } else {
                    self.steps_around_the_rounds(statement)
                };
                has_decided |= self.decides(statement);
                steps
                    .into_iter()
                    .for_each(|step| self.parts.entry(step).or_default().push(statement));
            }
        }
        // As in `if fits: return True` … `else: key = turn(key)`.
        let mut turns = self.in_the_branches_of_a_round();
        turns.retain(|&it| self.holds_a_turned_grid(it));
        self.parts.entry(Step::Turn).or_default().extend(turns);
        // A function that makes the list which a level goes through.
        for level in self.levels.iter().filter(|level| self.probes.node(level.pass).is_loop()) {
            let makers =
                self.probes.site(level.pass).within.map_or(&[][..], |it| self.probes.callees(it));
            let step = if level.dimensions == 0 { Step::Turn } else { Step::Slide };
            self.parts.entry(step).or_default().extend(makers);
        }
        // A round that is one expression leaves its test to the functions that it calls.
        for &round in &innermost {
            if self.probes.parts(round, Probe::Statement).next().is_none() {
                self.parts.entry(Step::Test).or_default().extend(self.probes.callees(round));
            }
        }
        let mut seen = BTreeSet::new();
        self.parts
            .iter_mut()
            .for_each(|(&step, parts)| parts.retain(|&it| seen.insert((step, it))));
    }

    /// The plain statements under the `if`s of a round, however deep, but not those in its loops.
    fn in_the_branches_of_a_round(&self) -> Vec<Id> {
        let within = |outer: Id| self.probes.parts(outer, Probe::Statement);
        let is_a_branch = |statement: &Id| within(*statement).next().is_some();
        let mut unread: Vec<Id> =
            self.innermost().into_iter().flat_map(within).filter(is_a_branch).collect();
        let mut found = Vec::new();
        while let Some(branch) = unread.pop() {
            unread.extend(within(branch).filter(is_a_branch));
            found.extend(within(branch).filter(|it| !is_a_branch(it)));
        }
        found
    }

    /// Whether it stands right in the loop over the turns, and gives a new value to the key's variable.
    fn replaces_the_key(&self, outer: Id, statement: Id) -> bool {
        let is_in_the_turn_loop =
            self.levels.iter().any(|it| it.pass == outer && it.dimensions == 0);
        let mut values = self.probes.parts(statement, Probe::Value).map(|it| self.probes.node(it));
        is_in_the_turn_loop
            && !self.innermost().contains(&outer)
            && values.any(|name| self.has_held_the_key(name))
    }

    fn names_a_key(&self, statement: Id) -> bool {
        own_code(self.probes.node(statement)).any(|name| self.has_held_the_key(name))
    }

    /// In any pose.
    fn has_held_the_key(&self, name: Node<'_>) -> bool {
        let mut namesakes =
            self.probes.all().filter(|&it| self.probes.node(it).text() == name.text());
        namesakes.any(|it| {
            !self.holds_a_board(it)
                && self.baseline.origin(it) == Origin::KEY
                && !self.baseline.poses_at(it).is_empty()
        })
    }

    /// The values that `statement` itself leaves, or else all that are seen while it runs.
    fn values_of(&self, statement: Id) -> Vec<Id> {
        let own: Vec<Id> = self.probes.parts(statement, Probe::Value).collect();
        let all = self.probes.beneath(statement).into_iter();
        let is_set = |&site: &Id| {
            let owner = self.probes.site(site).within;
            self.probes.is(site, Probe::Value)
                && owner.is_some_and(|it| self.probes.is(it, Probe::Statement))
        };
        if own.is_empty() { all.filter(is_set).collect() } else { own }
    }

    pub(crate) fn origin_of(&self, statement: Id) -> Origin {
        let origins = self.values_of(statement).into_iter().map(|it| self.baseline.origin(it));
        origins.fold(Origin::NEITHER, |all, one| all | one)
    }

    /// Whether it makes another pose of the key or of the lock, and has nothing of the other grid.
    fn holds_a_turned_grid(&self, statement: Id) -> bool {
        let is_turned = |site: Id| {
            let is_set = self.probes.is(site, Probe::Value)
                && self.probes.site(site).within.is_some_and(|it| !self.probes.is(it, Probe::Pass));
            is_set && self.baseline.poses_at(site).iter().any(|&pose| pose != Pose::ALL[0])
        };
        // An array of a fixed size is larger than the lock whatever it holds.
        let is_a_board =
            |value: Id| self.holds_a_board(value) && self.largest_side(value) < MOST_ITEMS;
        let origin = self.origin_of(statement);
        origin != Origin::BOTH
            && !self.decides(statement)
            && self.probes.beneath(statement).into_iter().any(is_turned)
            && !self.values_of(statement).into_iter().any(is_a_board)
    }

    pub(crate) fn makes_a_board(&self, statement: Id) -> bool {
        self.values_of(statement).into_iter().any(|value| self.holds_a_board(value))
    }

    /// Whether it may end or skip a round, or say yes.
    fn decides(&self, statement: Id) -> bool {
        let code = self.probes.node(statement);
        code.walk().any(|part| part.is_jump() || part.is(Role::Boolean))
    }

    fn steps_in_a_round(&self, statement: Id, has_decided: bool) -> Vec<Step> {
        let is_a_board = self.makes_a_board(statement);
        match self.origin_of(statement) {
            _ if self.decides(statement) => vec![Step::Test],
            _ if has_decided && is_a_board => vec![Step::Restore],
            Origin { key: false, .. } if is_a_board => vec![Step::Setup, Step::Restore],
            // A board that still has an earlier key on it.
            _ if is_a_board && !self.reads_the_key(statement) => vec![Step::Restore],
            _ => vec![Step::Test],
        }
    }

    fn reads_the_key(&self, statement: Id) -> bool {
        let values = self.probes.of_kind(Probe::Value);
        let keys = values.filter(|&site| self.baseline.origin(site) == Origin::KEY);
        let names: BTreeSet<&str> = keys.map(|site| self.probes.node(site).text()).collect();
        let code = self
            .probes
            .beneath(statement)
            .into_iter()
            .flat_map(|it| own_code(self.probes.node(it)));
        code.into_iter().any(|word| names.contains(word.text()))
    }

    fn steps_around_the_rounds(&self, statement: Id) -> Vec<Step> {
        let changed = changed_within(self.probes.node(statement));
        let bounds = |level: &Level| {
            let mut head = own_code(self.probes.node(level.pass));
            head.any(|word| changed.iter().any(|place| place.text() == word.text()))
        };
        let is_repeated =
            self.levels.iter().any(|it| self.probes.beneath(it.pass).contains(&statement));
        match self.origin_of(statement) {
            _ if self.probes.node(statement).walk().any(Node::is_jump) => vec![Step::Test],
            Origin::KEY if self.makes_a_board(statement) => vec![Step::Setup],
            Origin::KEY => vec![Step::Turn],
            Origin::NEITHER if !self.makes_a_board(statement) => {
                let levels = self.levels.iter().filter(|level| bounds(level));
                let steps =
                    levels.map(|it| if it.dimensions == 0 { Step::Turn } else { Step::Slide });
                steps.chain([if is_repeated { Step::Slide } else { Step::Setup }]).collect()
            }
            _ if is_repeated => vec![Step::Setup, Step::Restore],
            _ => vec![Step::Setup],
        }
    }

    /// The conditions that can answer, or skip rounds, before the search and without it.
    pub(crate) fn shortcuts(&self) -> Vec<Id> {
        let (probes, spine, innermost) = (self.probes, self.spine(), self.innermost());
        let set_by_rounds: Vec<Node<'_>> =
            innermost.iter().flat_map(|&pass| changed_within(probes.node(pass))).collect();
        let mut found = Vec::new();
        for &outer in spine.iter().filter(|outer| !innermost.contains(outer)) {
            for statement in probes.parts(outer, Probe::Statement) {
                let branch =
                    probes.node(statement).body().filter(|_| probes.node(statement).is(Role::If));
                let is_in_the_branch =
                    |it: &Id| branch.is_some_and(|branch| branch.contains(probes.node(*it)));
                let taken: Vec<Id> =
                    probes.parts(statement, Probe::Statement).filter(is_in_the_branch).collect();
                let is_unusual = !taken.iter().any(|&it| self.baseline.has_ever_run(it));
                let leaves =
                    spine.contains(&statement) || taken.iter().any(|&it| probes.node(it).is_jump());
                let is_apart = |&condition: &Id| {
                    let reads_a_flag = set_by_rounds.iter().any(|it| {
                        it.kind() == Kind::Boolean && probes.node(condition).mentions(it.text())
                    });
                    !reads_a_flag && probes.beneath(condition).is_disjoint(&spine)
                };
                if !taken.is_empty() && is_unusual && leaves {
                    found.extend(probes.parts(statement, Probe::Condition).filter(is_apart));
                }
                if spine.contains(&statement) {
                    break;
                }
            }
        }
        found
    }

    /// The statements that turn the key from one pass of a level to the next, if each can be left out.
    pub(crate) fn turns(&self) -> Vec<Id> {
        let handed_on = self.levels.iter().flat_map(|level| self.handed_on(level.pass));
        let keys: Vec<&str> = handed_on
            .filter(|&value| self.baseline.origin(value) == Origin::KEY)
            .map(|value| self.probes.node(value).text())
            .collect();
        let changes_a_key = |&statement: &Id| {
            let changed = changed_within(self.probes.node(statement));
            self.probes.site(statement).can_skip
                && changed.iter().any(|it| keys.contains(&it.text()))
        };
        self.parts.get(&Step::Turn).into_iter().flatten().copied().filter(changes_a_key).collect()
    }

    /// The lines that bound a level: its own, those of the `for`s of a comprehension, or those of the
    /// tests that end a `while True`.
    pub(crate) fn heads(&self, pass: Id) -> Vec<u32> {
        let code = self.probes.node(pass);
        let is_endless = code.is_loop()
            && code.condition().is_some_and(|it| it.is(Role::Boolean) || it.literal().is_some());
        let is_its_exit =
            |jump: &Node<'_>| jump.is(Role::Break) && jump.loops().next() == Some(code);
        let exits = code.walk().filter(|_| is_endless).filter(is_its_exit);
        let mut heads: Vec<Node<'_>> = exits.filter_map(Node::outer_statement).collect();
        heads.extend(code.children().filter(|it| it.is(Role::ForClause)));
        heads.extend(heads.is_empty().then_some(code));
        heads.into_iter().map(|head| code.tree.line_of(head.start())).collect()
    }

    /// The statements that step or reset a counter by hand, from one placement to the next.
    pub(crate) fn counting_by_hand(&self) -> Vec<Id> {
        let sets_a_counter = |&statement: &Id| {
            let mut values = self.probes.parts(statement, Probe::Value);
            values.any(|it| self.origin_of(statement) == Origin::NEITHER && !self.holds_a_board(it))
        };
        // Where no gate could be set, nothing is carried.
        let handed_on = self.innermost().into_iter().flat_map(|pass| self.handed_on(pass));
        let counters: Vec<&str> = handed_on
            .filter(|&value| self.is_a_counter(value))
            .map(|value| self.probes.node(value).text())
            .collect();
        let changes_one = |&statement: &Id| {
            let changed = changed_within(self.probes.node(statement));
            changed.iter().any(|place| counters.contains(&place.text()))
        };
        let mut statements = self.carried.clone();
        statements.extend(self.in_the_branches_of_a_round().into_iter().filter(changes_one));
        statements.into_iter().filter(sets_a_counter).collect()
    }

    /// All that a step may have a fault in. A line may belong to several.
    pub(crate) fn lines(&self, step: Step) -> Lines {
        // It crashed before it came to its search, so the loops that ran are some other step's.
        if self.rounds.is_empty() && matches!(self.baseline.said, Said::Crash { .. }) {
            return Lines::new();
        }
        let probes = self.probes;
        let mut code: Vec<Node<'_>> =
            self.statements(step).into_iter().map(|it| probes.node(it)).collect();
        let called = code.iter().flat_map(|&statement| functions_named(statement));
        code.extend(Vec::from_iter(called.map(|function| probes.tree.node(function))));
        let mut lines = Lines::new();
        let has_a_turn_loop = self.levels.iter().any(|level| level.dimensions == 0);
        for site in self.spine() {
            let level = self.levels.iter().find(|level| level.pass == site);
            let is_its = match (level.map(|level| level.dimensions), step) {
                (Some(0), Step::Turn) => true,
                (Some(0), _) => false,
                (Some(2), Step::Turn) => !has_a_turn_loop,
                _ if probes.repeats(site) => step == Step::Slide,
                _ => false,
            };
            lines.extend(self.heads(site).into_iter().filter(|_| is_its));
            // What hands the yes upwards, and a test that is a single expression.
            let is_plain = probes.is(site, Probe::Statement) && !probes.node(site).is_loop();
            code.extend((step == Step::Test && is_plain).then(|| probes.node(site)));
        }
        // A search that is written out for each rotation turns by naming another key in each copy.
        if step == Step::Turn && self.rounds.len() > 1 {
            let bodies = self.rounds.iter().flat_map(|&it| probes.parts(it, Probe::Statement));
            code.extend(bodies.filter(|&it| self.names_a_key(it)).map(|it| probes.node(it)));
        }
        let by_hand = self.counting_by_hand().into_iter().filter(|_| step == Step::Slide);
        let with_its_branch = |it: Id| [Some(it), probes.site(it).within].into_iter().flatten();
        code.extend(by_hand.flat_map(with_its_branch).map(|it| probes.node(it)));
        let words = code.into_iter().flat_map(own_code).filter(|it| it.children().next().is_none());
        let words = words.filter(|word| !matches!(word.text(), "{" | "}" | "else"));
        lines.extend(words.map(|word| probes.tree.line_of(word.start())));
        lines
    }
}
