//! Walks down one path of the search as far as its round, and gives each statement beside it to a step.

use keyfit_source::syntax::{Kind, Node, Role};

use super::flow::{Names, Origin, Origins, callee, reads, writes};
use super::lines::{self, Lines};
use super::shapes::{self, has_jump, rewrites, statements_of};
use super::spine::Path;
use super::{Anatomy, Shortcut};
use crate::Step;

pub(super) struct Dissection<'a, 't> {
    pub(super) anatomy: &'a mut Anatomy<'t>,
    pub(super) all_paths: &'a [Path<'t>],
    pub(super) origins: Origins<'t>,
    /// The loops entered so far, each with the step that it serves: the turn or the slide.
    pub(super) loops: Vec<(Node<'t>, Step)>,
    /// How many variables those loops have.
    counters: u32,
    /// The statements passed so far that read no cell. The bounds of the loops come from these.
    arithmetic: Vec<Node<'t>>,
}

pub(super) fn dissect<'t>(path: &Path<'t>, all_paths: &[Path<'t>], anatomy: &mut Anatomy<'t>) {
    let mut origins = Origins::default();
    let grids = path.hops[0].function().map(Node::parameters).unwrap_or_default();
    for (parameter, origin) in grids.into_iter().zip([Origin::KEY, Origin::LOCK]) {
        origins.set(&parameter.name, origin);
    }
    let (loops, arithmetic) = (Vec::new(), Vec::new());
    Dissection { anatomy, all_paths, origins, loops, counters: 0, arithmetic }.descend(path);
}

impl<'t> Dissection<'_, 't> {
    fn descend(&mut self, path: &Path<'t>) {
        for &hop in &path.hops {
            let around: Vec<_> = hop.ancestors().take_while(|node| !node.is_function()).collect();
            for node in around.into_iter().rev() {
                if node.is_block() {
                    self.pass_block(node, hop);
                } else if path.loops.contains(&node) {
                    self.enter_loop(node);
                    if path.loops.last() == Some(&node) {
                        return self.round(node, hop);
                    }
                } else if let Some((condition, body)) = node.condition().zip(node.body())
                    && body.end() <= hop.start()
                {
                    // The search is the `else` of a special case.
                    self.shortcut(condition, body);
                }
            }
            match callee(hop).filter(|_| path.hops.last() != Some(&hop)) {
                Some(function) => self.enter_function(hop, function),
                None => self.decide(hop.statement().unwrap_or(hop)),
            }
        }
    }

    fn enter_function(&mut self, call: Node<'t>, function: Node<'t>) {
        // Without a loop for it, these calls are what goes through the turns.
        if self.loops.is_empty()
            && self
                .all_paths
                .iter()
                .any(|path| path.hops[0] != call && callee(path.hops[0]) == Some(function))
        {
            self.give_to_loop(Step::Turn, lines::own(call));
        }
        self.origins = self.origins.entering(call, function);
    }

    /// The step of the innermost loop so far.
    fn serves(&self) -> Option<Step> {
        self.loops.last().map(|&(_, step)| step)
    }

    fn is_within_the_turn_loop(&self) -> bool {
        self.loops.iter().any(|&(_, step)| step == Step::Turn)
    }

    fn pass_block(&mut self, block: Node<'t>, hop: Node<'t>) {
        let all_hops: Vec<_> = self.all_paths.iter().flat_map(|path| &path.hops).collect();
        for statement in statements_of(Some(block)) {
            let is_before = statement.end() <= hop.start();
            if shapes::steers_a_recursion(statement, hop) {
                self.give_to_loop(Step::Turn, lines::with_callees(statement));
                continue;
            }
            let is_repeated = self.loops.iter().any(|(repeater, _)| repeater.contains(statement));
            if all_hops.iter().any(|&&hop| statement.contains(hop)) || !(is_before || is_repeated) {
                continue;
            }
            self.beside_the_search(statement, is_before);
            if is_before {
                self.origins.absorb(statement);
            }
        }
    }

    /// A statement that is no part of a round.
    pub(super) fn beside_the_search(&mut self, statement: Node<'t>, is_before: bool) {
        let origin = self.origins.of(statement);
        // The lock may be turned in place of the key.
        let changes_a_grid = self.serves().is_some() && rewrites(statement) && origin.has_cells();
        if has_jump(statement) {
            self.jump(statement, origin, is_before);
        } else if origin.is_key_alone() || changes_a_grid {
            self.change_of_key(statement);
        } else if origin.has_cells() {
            self.board(statement);
        } else if !shapes::sets_a(Kind::Boolean, statement) {
            self.arithmetic.push(statement);
            match self.loops.iter().find(|&&(repeater, _)| shapes::steps(statement, repeater)) {
                Some(&(_, step)) => self.give_to_loop(step, lines::own(statement)),
                None if origin.has(Origin::SIZE) => {
                    self.anatomy.give(Step::Setup, lines::with_callees(statement))
                }
                None => {}
            }
        }
    }

    fn jump(&mut self, statement: Node<'t>, origin: Origin, is_before: bool) {
        let is_by_position = origin.counters() > 0 && !origin.has_cells();
        let is_special_case = statement.is(Role::If) && is_before && !is_by_position;
        match (statement.condition().zip(statement.body()), self.serves()) {
            (Some((condition, _)), _) if shapes::tests_only_flags(condition) => {}
            (Some((condition, body)), _) if is_special_case => self.shortcut(condition, body),
            (_, Some(step)) => self.give_to_loop(step, lines::own(statement)),
            // A loop that can say no, before a plain yes.
            (_, None) => self.compare(statement),
        }
    }

    fn shortcut(&mut self, condition: Node<'t>, body: Node<'t>) {
        let lines: Lines = [condition, body].into_iter().flat_map(lines::own).collect();
        if self.anatomy.shortcuts.iter().all(|known| known.condition != condition) {
            self.anatomy.give(Step::Shortcut, lines.clone());
            self.anatomy.shortcuts.push(Shortcut { condition, lines });
        }
    }

    /// Lines that say how far a loop of the turn or of the slide goes.
    fn give_to_loop(&mut self, step: Step, lines: Lines) {
        if step == Step::Turn {
            self.anatomy.turn_loop.extend(&lines);
        }
        self.anatomy.give(step, lines);
    }

    fn change_of_key(&mut self, statement: Node<'t>) {
        let lines = lines::with_callees(statement);
        let overwrites = writes(statement).iter().any(|name| self.origins.named(name).has_cells());
        let empties_a_queue =
            self.loops.iter().any(|&(repeater, _)| self.is_over_a_queue(repeater));
        if self.serves() == Some(Step::Slide) && (self.is_within_the_turn_loop() || empties_a_queue)
        {
            self.anatomy.shifts.extend(lines.iter().filter(|_| overwrites));
            // It does half of laying the key, once for a whole row of offsets.
            self.anatomy.give(Step::Test, lines.clone());
            return self.anatomy.give(Step::Slide, lines);
        }
        self.anatomy.give(Step::Turn, lines);
        let signatures = statement
            .walk()
            .filter_map(callee)
            .map(|function| function.tree.line_of(function.start()));
        self.anatomy.turn_signatures.extend(signatures);
        let declares = statement.is(Role::Declaration)
            || statement
                .walk()
                .any(|name| name.is_target() && name.is_binding() && name.is_in(Role::Assignment));
        let can_be_left_out =
            self.serves().is_some() && overwrites && !declares && !statement.is_loop();
        if can_be_left_out && !self.anatomy.turns.contains(&statement) {
            self.anatomy.turns.push(statement);
        }
    }

    /// As in a breadth-first search whose states are keys.
    fn is_over_a_queue(&self, repeater: Node<'t>) -> bool {
        let tested = repeater.condition().filter(|_| repeater.is(Role::While));
        tested.is_some_and(|condition| {
            condition.names().any(|name| self.origins.named(name.text()).is_key_alone())
        })
    }

    pub(super) fn board(&mut self, statement: Node<'t>) {
        let lines = lines::with_callees(statement);
        self.anatomy.has_board |= !shapes::sets_a(Kind::Number, statement);
        // A board that is made again and again is how the code forgets a placement.
        if !self.loops.is_empty() {
            self.anatomy.give(Step::Restore, lines.clone());
        }
        self.anatomy.give(Step::Setup, lines);
    }

    fn enter_loop(&mut self, repeater: Node<'t>) {
        let clauses: Vec<_> =
            repeater.children().filter(|child| child.is(Role::ForClause)).collect();
        let levels = if clauses.is_empty() { vec![repeater] } else { clauses };
        for level in levels {
            let step = self.enter_level(level);
            self.loops.push((repeater, step));
        }
    }

    /// `level` is the loop itself, or one `for` of a comprehension. Returns the step that it serves.
    fn enter_level(&mut self, level: Node<'t>) -> Step {
        let header = shapes::header(level);
        let origin =
            header.iter().fold(Origin::default(), |all, &part| all | self.origins.of(part));
        let goes_over_a_list = !matches!(level.role(), Role::While | Role::CountingLoop);
        let is_constant = !origin.has(Origin::SIZE) && !origin.has_cells();
        let is_over_poses =
            goes_over_a_list && origin.is_key_alone() && !self.is_within_the_turn_loop();
        let step = if is_constant || is_over_poses { Step::Turn } else { Step::Slide };

        let mut own = Lines::from([level.tree.line_of(level.start())]);
        own.extend(header.iter().copied().chain(self.definitions(&header)).flat_map(lines::own));
        if self.is_over_a_queue(level) {
            self.anatomy.shifts.extend(&own);
        }
        self.give_to_loop(step, own);
        if is_over_poses {
            self.anatomy
                .give(Step::Turn, header.iter().copied().flat_map(lines::with_callees).collect());
            self.anatomy.turns_written = Some(4);
        } else if is_constant {
            self.anatomy.turns_written =
                header.iter().flat_map(|part| part.walk()).filter_map(Node::literal).max();
        }
        self.anatomy.has_slide |= step == Step::Slide;
        for name in shapes::counters(level) {
            let made_from =
                if goes_over_a_list { origin } else { self.origins.named(name) | Origin::SIZE };
            self.origins.set(name, made_from | Origin::counter(self.counters));
            self.counters += 1;
        }
        step
    }

    /// The earlier statements that compute the numbers in `header`, other than a plain length.
    fn definitions(&self, header: &[Node<'t>]) -> Vec<Node<'t>> {
        let mut wanted: Names<'t> = header.iter().flat_map(|&part| reads(part)).collect();
        let mut found = Vec::new();
        for &statement in self.arithmetic.iter().rev() {
            if !shapes::is_plain_length(statement) && !writes(statement).is_disjoint(&wanted) {
                wanted.extend(reads(statement));
                found.push(statement);
            }
        }
        found
    }
}
