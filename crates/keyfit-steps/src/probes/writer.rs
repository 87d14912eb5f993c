//! Writes the copy. Each statement gets lines of its own, so that probes fit around it in any language.

use std::collections::BTreeSet;

use keyfit_check::protocol::{FIRST_FREE_SITE, SITES};
use keyfit_source::Language;
use keyfit_source::languages::fill;
use keyfit_source::syntax::{Fence, Node, Role, Tree};

use super::changes::{self, changed_by, lacks_a_first_value, outliving, root};
use super::{Id, Probe, Site};

pub(super) struct Written<'t> {
    pub(super) text: String,
    pub(super) origins: Vec<u32>,
    pub(super) sites: Vec<Site<'t>>,
}

/// With `only`, the probes of other sites are left out. The sites and the lines keep their numbers.
pub(super) fn write<'t>(
    language: Language,
    tree: &'t Tree,
    only: Option<BTreeSet<Id>>,
) -> Written<'t> {
    let written = Written { text: String::new(), origins: vec![1], sites: Vec::new() };
    let reached = tree.functions_reached();
    let mut writer = Writer { language, tree, reached, only, written, offset: 0, depth: 0 };
    let [before, after] = language.trials().helpers.map(|helper| fill(helper, &SITES.to_string()));
    writer.add(&before);
    writer.node(tree.node(0), None);
    writer.add(&after);
    writer.written
}

struct Writer<'t> {
    language: Language,
    tree: &'t Tree,
    /// The functions that get probes.
    reached: BTreeSet<usize>,
    only: Option<BTreeSet<Id>>,
    written: Written<'t>,
    /// How far the source has been copied.
    offset: usize,
    /// Of the indentation.
    depth: usize,
}

/// The text.
impl<'t> Writer<'t> {
    fn add(&mut self, text: &str) {
        let line = self.tree.line_of(self.offset);
        self.written.origins.extend(text.matches('\n').map(|_| line));
        self.written.text += text;
    }

    fn add_lines(&mut self, text: &str) {
        for line in text.split('\n') {
            self.add(&format!("\n{}{line}", " ".repeat(self.depth)));
        }
    }

    fn copy_up_to(&mut self, end: usize) {
        let lines = self.tree.line_of(self.offset) + 1..=self.tree.line_of(end);
        self.written.origins.extend(lines);
        self.written.text += &self.tree.text[self.offset..end];
        self.offset = end;
    }

    fn has_braces(&self) -> bool {
        self.language.spelling().has_braces
    }

    /// The start of an `if`.
    fn only_if(&self, condition: &str) -> String {
        if self.has_braces() { format!("if ({condition})") } else { format!("if {condition}:") }
    }
}

/// The probes.
impl<'t> Writer<'t> {
    fn site(&mut self, probe: Probe, node: Node<'t>, within: Option<Id>, can_skip: bool) -> Id {
        self.written.sites.push(Site { probe, node, within, can_skip });
        FIRST_FREE_SITE + self.written.sites.len() - 1
    }

    fn at(&self, id: Id) -> String {
        match &self.only {
            Some(only) if !only.contains(&id) => {
                self.language.spelling().false_and_true[1].to_owned()
            }
            _ => fill(self.language.trials().at, &id.to_string()),
        }
    }

    /// Each of `places` once, if it can be.
    fn see(&mut self, probe: Probe, places: Vec<Node<'t>>, within: Id) {
        let has_an_effect = |part: Node<'_>| {
            matches!(part.role(), Role::Call | Role::Step | Role::Assignment | Role::Slice)
        };
        let (owner, mut seen) =
            (self.written.sites[within - FIRST_FREE_SITE].node, BTreeSet::new());
        for place in places {
            let Some(variable) = root(place) else { continue };
            let place = if place.walk().any(has_an_effect) { variable } else { place };
            let was_just_set = owner.expression().is(Role::Assignment);
            let can_be_read = !changes::has_a_variable_length(place)
                && (was_just_set || !lacks_a_first_value(self.language, variable));
            if can_be_read && !place.text().contains('\n') && seen.insert(place.text()) {
                let id = self.site(probe, place, Some(within), false);
                let probe = self.language.trials().see.replace("{site}", &id.to_string());
                let blank = || "\n".repeat(probe.matches('\n').count());
                self.add_lines(&if self.only.is_some() {
                    blank()
                } else {
                    fill(&probe, place.text())
                });
            }
        }
    }

    /// `at(id) and (expression)`.
    fn guarded(&mut self, id: Id, expression: Node<'t>) {
        self.copy_up_to(expression.start());
        self.add(&format!("{}{}(", self.at(id), self.language.spelling().and));
        self.as_written(expression, Some(id));
        self.add(")");
    }

    fn has_probes(&self, node: Node<'_>) -> bool {
        let function = Some(node).filter(|node| node.is_function()).or(node.function());
        function.is_some_and(|it| self.reached.contains(&it.index) && takes_probes(it))
    }
}

/// The walk.
impl<'t> Writer<'t> {
    fn node(&mut self, node: Node<'t>, within: Option<Id>) {
        let within = within.filter(|_| !node.is_function());
        if node.is_block() {
            self.block(node, within);
        } else if !self.has_probes(node) {
            self.as_written(node, None);
        } else if node.is_loop() || matches!(node.role(), Role::Function | Role::Lambda) {
            let has_a_pass = node.body().is_some() || is_asked_for_any(node);
            let can_skip = node.is_loop() || is_asked_for_any(node);
            let pass = has_a_pass.then(|| self.site(Probe::Pass, node, within, can_skip));
            self.repeater(node, pass, within);
        } else if node.is(Role::Comprehension) && is_asked_for_any(node) {
            let pass = self.site(Probe::Pass, node, within, true);
            self.repeater(node, Some(pass), within);
        } else if is_a_condition(node) {
            let id = self.site(Probe::Condition, node, within, true);
            self.guarded(id, node);
        } else if is_an_index(node) {
            let id = self.site(Probe::Index, node, within, false);
            let probe = self.language.trials().see_index.replace("{site}", &id.to_string());
            if self.only.is_none() {
                self.copy_up_to(node.start());
                self.add(&fill(&probe, node.text()));
                self.offset = node.end();
            }
        } else {
            self.as_written(node, within);
        }
    }

    fn as_written(&mut self, node: Node<'t>, within: Option<Id>) {
        for child in node.children() {
            self.child(child, within);
        }
        self.copy_up_to(node.end());
    }

    /// Where indentation makes the blocks, what follows one, or a decorator, starts a line.
    fn child(&mut self, child: Node<'t>, within: Option<Id>) {
        let ends_a_line = |before: Node<'_>| {
            let mut last_nodes =
                std::iter::successors(Some(before), |it| it.children().next_back());
            before.text().starts_with('@') || last_nodes.any(Node::is_block)
        };
        if !self.has_braces() && child.neighbour(-1).is_some_and(ends_a_line) {
            self.offset = child.start();
            self.add_lines("");
        }
        self.node(child, within);
    }

    fn repeater(&mut self, node: Node<'t>, pass: Option<Id>, within: Option<Id>) {
        let value = value_of(node).filter(|_| is_asked_for_any(node));
        for child in node.children() {
            match pass {
                Some(pass) if Some(child) == value => self.guarded(pass, child),
                _ if child.is_block() => self.child(child, pass),
                _ => self.child(child, within),
            }
        }
        self.copy_up_to(node.end());
    }

    fn block(&mut self, block: Node<'t>, within: Option<Id>) {
        let needs_braces = self.has_braces() && !block.is(Role::Block(Fence::Surroundings));
        if self.has_braces() {
            self.copy_up_to(block.start());
        }
        self.add(if needs_braces { "{" } else { "" });
        self.depth += 1;
        let owner = block.parent().filter(|&owner| value_of(owner).is_none());
        if let Some(pass) = within.filter(|&id| Some(self.site_at(id).node) == owner)
            && self.site_at(pass).probe == Probe::Pass
        {
            self.start_pass(pass, block);
        }
        for statement in block.parts() {
            self.offset = statement.start();
            self.statement(statement, within);
        }
        self.depth -= 1;
        self.offset = block.end();
        if self.has_braces() {
            self.add_lines(if needs_braces { "}" } else { "" });
        }
    }

    fn site_at(&self, id: Id) -> Site<'t> {
        self.written.sites[id - FIRST_FREE_SITE]
    }

    fn start_pass(&mut self, pass: Id, body: Node<'t>) {
        let Site { node, can_skip, .. } = self.site_at(pass);
        let parameters = node.parameters().into_iter().map(|it| self.tree.node(it.binding));
        let mut places: Vec<Node<'t>> =
            if node.is_loop() { changed_by(node) } else { parameters.collect() };
        // What one pass hands on to the next. A loop over cells has too many passes to look at that.
        let does_more = |part: Node<'_>| part.is_loop() || part.is(Role::Call);
        if !node.is_function() && body.walk().any(does_more) {
            let handed_on = |place: &Node<'_>| !changes::is_set_afresh(body, place.text());
            places.extend(outliving(body).into_iter().filter(handed_on));
        }
        self.see(Probe::Value, places, pass);

        let spelling = self.language.spelling();
        let skip = if node.is_loop() { "continue" } else { "return false" };
        let unless_open = self.only_if(&format!("{}{}", spelling.not, self.at(pass)));
        self.add_lines(&if can_skip {
            format!("{unless_open} {skip};")
        } else {
            self.at(pass) + ";"
        });
    }

    fn statement(&mut self, statement: Node<'t>, within: Option<Id>) {
        if !self.has_probes(statement) || !takes_a_probe(statement) {
            self.add_lines("");
            return self.node(statement, within);
        }
        let can_skip = self.can_skip(statement);
        let id = self.site(Probe::Statement, statement, within, can_skip);
        let [open, close] = if self.has_braces() { [" {", "}"] } else { ["", ""] };
        self.add_lines(&if can_skip {
            self.only_if(&self.at(id)) + open
        } else {
            self.at(id) + ";"
        });
        self.depth += usize::from(can_skip);
        self.add_lines("");
        self.node(statement, Some(id));
        let changed = changed_after(statement);
        let others = changes::grids_beside(statement, &changed);
        self.see(Probe::Value, changed, id);
        self.see(Probe::Glance, others, id);
        self.depth -= usize::from(can_skip);
        if can_skip && self.has_braces() {
            self.add_lines(close);
        }
    }

    /// Only what a loop repeats ever needs to be left out.
    fn can_skip(&self, statement: Node<'t>) -> bool {
        let runs_for_each = |lambda| is_given_to(lambda, self.tree.grammar.library.runs_for_each);
        let lambda = statement.ancestors().find(|outer| outer.is(Role::Lambda));
        let is_repeated = statement.loops().next().is_some() || lambda.is_some_and(runs_for_each);
        // One that has no role and no block may declare something, as `typedef` does.
        let may_declare = statement.is(Role::Declaration)
            || (statement.is(Role::Other) && !statement.walk().any(Node::is_block));
        let mut visible = self.tree.variables_at(statement.start()).into_iter();
        let may_leave_one_unset =
            visible.any(|it| lacks_a_first_value(self.language, self.tree.node(it.binding)));
        is_repeated && !may_declare && !may_leave_one_unset
    }
}

/// A compiler wants nothing before the call of another constructor, and no probe in a `constexpr`.
fn takes_probes(function: Node<'_>) -> bool {
    let first = function.body().and_then(|body| body.part(0)).map_or("", Node::text);
    let is_delegating = first.starts_with("super(") || first.starts_with("this(");
    !is_delegating
        && function.token(&["constexpr"]).is_none()
        && !function.text().starts_with("constexpr")
}

fn takes_a_probe(statement: Node<'_>) -> bool {
    let is_no_code = ["#", "@", "case "].iter().any(|start| statement.text().starts_with(start));
    !is_no_code && !matches!(statement.role(), Role::Case | Role::Class | Role::Function)
}

/// What is worth seeing once `statement` has run.
fn changed_after(statement: Node<'_>) -> Vec<Node<'_>> {
    if !statement.is_loop() {
        let is_plain = !statement.is_jump() && !statement.children().any(|it| it.is_block());
        let defines = statement.walk().any(Node::is_function) || statement.is(Role::Other);
        if !is_plain || defines {
            return Vec::new();
        }
        // As a loop does, `rows.forEach(…)` changes what its lambda does.
        let call = statement.expression();
        let runs_a_lambda = call.is(Role::Call) && call.walk().any(|it| it.is(Role::Lambda));
        let by_a_lambda = if runs_a_lambda { outliving(statement) } else { Vec::new() };
        return [changed_by(statement), by_a_lambda].concat();
    }
    // A compiler refuses code after a loop that has no condition to end it.
    let can_end = statement.is(Role::EachLoop)
        || statement.condition().is_some_and(|condition| !condition.is(Role::Boolean));
    let is_all_of_a_loop = statement.outer_statement().is_some_and(Node::is_loop)
        && statement.parent().is_some_and(|block| block.parts().len() == 1);
    if can_end && !is_all_of_a_loop { outliving(statement) } else { Vec::new() }
}

fn is_given_to(argument: Node<'_>, functions: &[&str]) -> bool {
    let holder = argument.ancestors().find(|outer| !outer.is(Role::Arguments));
    holder.is_some_and(|call| call.is_call_of(functions))
}

/// Whether it is the lambda or the comprehension of an `any`, which goes on while its value is false.
fn is_asked_for_any(node: Node<'_>) -> bool {
    !node.is_loop() && is_given_to(node, node.tree.grammar.library.asks_for_any)
}

/// The expression that a lambda or a comprehension gives without a `return`.
fn value_of(code: Node<'_>) -> Option<Node<'_>> {
    match code.role() {
        Role::Comprehension => code.part(0),
        Role::Lambda => code.last_part().filter(|it| !it.is_block() && !it.is(Role::Parameters)),
        _ => None,
    }
}

fn is_a_condition(node: Node<'_>) -> bool {
    let joins_calls =
        |it: Node<'_>| it.is_operation(&["||", "or"]) && it.walk().any(|part| part.is(Role::Call));
    let is_whole = |it: Node<'_>| {
        let owner = it.ancestors().find(|outer| !outer.is(Role::Parentheses));
        let owner = owner.filter(|owner| matches!(owner.role(), Role::If | Role::Else));
        owner.and_then(Node::condition) == Some(it)
    };
    let joined = node.ancestors().take_while(|&outer| joins_calls(outer)).last();
    // A compiler may learn from it that a value is not null, and nothing can be put before a declaration.
    let can_be_guarded = || {
        !node.text().contains("null")
            && !matches!(
                node.role(),
                Role::Token | Role::Assignment | Role::Declaration | Role::Other
            )
    };
    is_whole(joined.unwrap_or(node)) && !joins_calls(node) && can_be_guarded()
}

fn is_an_index(node: Node<'_>) -> bool {
    let is_computed =
        matches!(node.role(), Role::Name | Role::Binary | Role::Member | Role::Subscript);
    let is_in_plain_code =
        || !node.ancestors().any(|it| matches!(it.role(), Role::Type | Role::Text));
    let is_computed = is_computed && !node.text().contains('\n');
    is_computed && node.is_in(Role::Subscript) && !node.is_first_part() && is_in_plain_code()
}
