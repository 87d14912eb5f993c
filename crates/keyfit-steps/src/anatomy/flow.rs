//! What a piece of code reads and writes, with the functions that it calls, and so what each
//! variable is made from. Variables go by name alone, which is exact enough for a page of code.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::BitOr;

use keyfit_source::syntax::{Node, Role};

/// What a value is made from, as a set of bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Origin(u32);

impl Origin {
    /// The cells of the key.
    pub(super) const KEY: Self = Self(1);
    pub(super) const LOCK: Self = Self(2);
    /// The length of something, or a constant that is large enough to stand for one.
    pub(super) const SIZE: Self = Self(4);
    /// Each variable of the search's loops has one of the bits from here up.
    const FIRST_COUNTER: u32 = 3;

    pub(super) fn counter(number: u32) -> Self {
        Self(1 << (Self::FIRST_COUNTER + number).min(u32::BITS - 1))
    }

    pub(super) fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    pub(super) fn has_cells(self) -> bool {
        self.has(Self::KEY | Self::LOCK)
    }

    pub(super) fn is_key_alone(self) -> bool {
        self.has(Self::KEY) && !self.has(Self::LOCK)
    }

    pub(super) fn counters(self) -> u32 {
        (self.0 >> Self::FIRST_COUNTER).count_ones()
    }
}

impl BitOr for Origin {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How deep the calls of a statement are followed one statement at a time.
const CALLS_FOLLOWED: u32 = 2;

pub(super) type Names<'t> = BTreeSet<&'t str>;

/// The origin of each variable at one point of the program.
#[derive(Clone, Default)]
pub(super) struct Origins<'t>(BTreeMap<&'t str, Origin>);

impl<'t> Origins<'t> {
    pub(super) fn named(&self, name: &str) -> Origin {
        self.0.get(name).copied().unwrap_or_default()
    }

    pub(super) fn set(&mut self, name: &'t str, origin: Origin) {
        self.0.insert(name, origin);
    }

    /// Of all that `code` reads.
    pub(super) fn of(&self, code: Node<'t>) -> Origin {
        let of_name = |used: Node<'t>| match root_name(used) {
            _ if is_only_measured(used) => Origin::SIZE,
            name => name.map_or(Origin::default(), |name| self.named(name)),
        };
        // A large constant, such as the 60 of `board[60][60]`, is a size unless it is an angle.
        let may_count_poses = |number: i64| number <= 8;
        let is_an_angle = |number: i64| number % 90 == 0;
        let is_a_size = |number: i64| !may_count_poses(number) && !is_an_angle(number);
        let constant = code.walk().filter_map(Node::literal).any(is_a_size).then_some(Origin::SIZE);
        uses(code).into_iter().map(of_name).chain(constant).fold(Origin::default(), BitOr::bitor)
    }

    /// Takes in what `code` does to the variables.
    pub(super) fn absorb(&mut self, code: Node<'t>) {
        self.absorb_within(code, Origin::default(), CALLS_FOLLOWED);
    }

    /// `context` is the origin of the conditions and loops around it.
    fn absorb_within(&mut self, code: Node<'t>, context: Origin, calls_left: u32) {
        let is_branch = |node: &Node<'t>| node.is_block() || node.is(Role::Else);
        let call = code.expression();
        if code.is_block() || code.children().any(|child| is_branch(&child)) {
            let (inner, header): (Vec<_>, Vec<_>) =
                code.parts().into_iter().partition(|part| code.is_block() || is_branch(part));
            let context = header.into_iter().fold(context, |all, part| all | self.of(part));
            inner.into_iter().for_each(|part| self.absorb_within(part, context, calls_left));
        } else if let Some(function) = callee(call).filter(|_| calls_left > 0)
            && let Some(body) = function.body()
        {
            // Statement by statement, so that a function that stores both grids doesn't seem to mix them.
            let mut inside = self.entering(call, function);
            inside.absorb_within(body, context, calls_left - 1);
            for name in writes(call) {
                let origin =
                    if call.mentions(name) { self.of(call) | context } else { inside.named(name) };
                self.spread([name].into(), origin);
            }
        } else {
            self.spread(writes(code), self.of(code) | context);
        }
    }

    fn spread(&mut self, names: Names<'t>, origin: Origin) {
        names.into_iter().for_each(|name| self.set(name, self.named(name) | origin));
    }

    /// As they are at the start of `function`, when `call` calls it.
    pub(super) fn entering(&self, call: Node<'t>, function: Node<'t>) -> Self {
        let mut inside = self.clone();
        for (parameter, argument) in function.parameters().into_iter().zip(call.arguments()) {
            inside.set(&parameter.name, self.of(argument));
        }
        inside
    }
}

/// A statement with no other within it.
pub(super) fn is_leaf(node: Node<'_>) -> bool {
    node.is_statement() && !node.walk().any(Node::is_block)
}

/// The learner's own function that `call` calls, if it is such a call.
pub(super) fn callee(call: Node<'_>) -> Option<Node<'_>> {
    let name = call.label().or(call.child_in("type")).filter(|_| call.is(Role::Call))?.text();
    const CONSTRUCTORS: [&str; 2] = ["__init__", "constructor"];
    let constructor = || {
        CONSTRUCTORS.iter().find_map(|name| call.tree.function_named(name))?;
        let class = call
            .tree
            .all(Role::Class)
            .find(|class| class.child_in("name").is_some_and(|own| own.text() == name))?;
        class
            .walk()
            .find(|node| node.function_name().is_some_and(|name| CONSTRUCTORS.contains(&name)))
    };
    // `row.rotate()` is the library's, even if the learner has a function `rotate`. Only languages
    // with types let a function outside a class be called so.
    let can_be_meant = |function: &Node<'_>| {
        call.receiver().is_none()
            || call.tree.grammar.has_types()
            || function.ancestors().any(|outer| outer.is(Role::Class))
    };
    call.tree.function_named(name).filter(can_be_meant).or_else(constructor)
}

/// The learner's functions that `code` calls, directly or not.
pub(super) fn functions_called(code: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut unread) = (Vec::new(), vec![code]);
    while let Some(next) = unread.pop() {
        for function in next.walk().filter_map(callee) {
            if !found.contains(&function) && !function.contains(code) {
                found.push(function);
                unread.push(function);
            }
        }
    }
    found
}

fn is_self(node: Node<'_>) -> bool {
    matches!(node.text(), "this" | "self")
}

/// The variable of which `place` is a part: `board` for `board[r][c]`, and for `this.board`.
pub(super) fn root_name(place: Node<'_>) -> Option<&str> {
    match place.role() {
        Role::Name => Some(place.text()),
        Role::Member if place.part(0).is_some_and(is_self) => place.label().map(Node::text),
        Role::Call => root_name(place.receiver()?),
        Role::Member | Role::Subscript | Role::Parentheses | Role::Unary | Role::Pattern => {
            root_name(place.part(0)?)
        }
        _ => None,
    }
}

fn is_variable(node: &Node<'_>) -> bool {
    match node.role() {
        Role::Name => !is_self(*node),
        Role::Member => node.part(0).is_some_and(is_self),
        _ => false,
    }
}

fn is_local_to(function: Node<'_>, used: Node<'_>) -> bool {
    let says_global = |node: Node<'_>| {
        node.token(&["global", "nonlocal"]).is_some() && node.mentions(used.text())
    };
    let is_declared_global = || function.walk().any(says_global);
    used.variable().is_some_and(|variable| function.contains(used.tree.node(variable.binding)))
        && !is_declared_global()
}

/// The places where `code` reads a variable, and where its functions read one that isn't theirs.
fn uses(code: Node<'_>) -> Vec<Node<'_>> {
    let is_read = |used: &Node<'_>| {
        let is_overwritten =
            used.is_target() && used.parent().is_some_and(|store| store.operator() == "=");
        is_variable(used) && !used.is_binding() && !is_overwritten
    };
    let mut found: Vec<_> = code.walk().filter(is_read).collect();
    for function in functions_called(code) {
        found.extend(function.walk().filter(is_read).filter(|&used| !is_local_to(function, used)));
    }
    found
}

pub(super) fn reads(code: Node<'_>) -> Names<'_> {
    uses(code).into_iter().filter(|&used| !is_only_measured(used)).filter_map(root_name).collect()
}

/// As `key` is in `len(key)` and in `key[0].length`.
pub(super) fn is_only_measured(used: Node<'_>) -> bool {
    let is_row = used.is_in(Role::Subscript) && used.is_first_part();
    // Kotlin's grammar reads `-key.size` as `(-key).size`.
    let whole = used.parent().filter(|outer| is_row || outer.is(Role::Unary)).unwrap_or(used);
    let from_the_length = used.tree.grammar.library.from_the_length;
    whole.ancestors().take(2).any(|length| {
        length.measured() == Some(whole)
            || (length.has_label(from_the_length) && length.receiver() == Some(whole))
    })
}

pub(super) fn writes(code: Node<'_>) -> Names<'_> {
    writes_within(code, &mut Written::new())
}

/// What the body of each function writes, by the function's index. It is empty while the function is
/// being read, which ends a recursion.
type Written<'t> = BTreeMap<usize, Names<'t>>;

fn writes_within<'t>(code: Node<'t>, known: &mut Written<'t>) -> Names<'t> {
    let mut written = Names::new();
    for node in code.walk() {
        let is_counter = || node.variable().is_some_and(|variable| variable.is_counter);
        let is_declared = node.is(Role::Name) && node.is_binding();
        if (node.is_target() || is_declared) && !(is_declared && is_counter()) {
            written.extend(root_name(node));
        } else if node.is(Role::Call) {
            written.extend(writes_of_call(node, known));
        }
    }
    // To change the item of `for item in list` is to change the list.
    for each_loop in code.walk().filter(|node| node.is(Role::EachLoop)) {
        let item = each_loop.names().find(|name| name.is_binding()).map(Node::text);
        if item.is_some_and(|item| written.contains(item)) {
            written.extend(each_loop.iterated().and_then(root_name));
        }
    }
    written
}

fn writes_of_call<'t>(call: Node<'t>, known: &mut Written<'t>) -> Names<'t> {
    let receiver = call.receiver().and_then(root_name);
    let Some(function) = callee(call) else {
        return writes_of_library_call(call);
    };
    if let Entry::Vacant(unread) = known.entry(function.index) {
        unread.insert(Names::new());
        let inside = function.body().map(|body| writes_within(body, known)).unwrap_or_default();
        known.insert(function.index, inside);
    }
    let inside = &known[&function.index];

    let is_local = |name: &&str| {
        function.names().any(|used| used.text() == *name && is_local_to(function, used))
    };
    let mut written: Names<'t> = inside.iter().copied().filter(|name| !is_local(name)).collect();
    if !written.is_empty() {
        written.extend(receiver.filter(|&name| name != "self"));
    }
    let given = function.parameters().into_iter().zip(call.arguments());
    let changed = given.filter(|(parameter, _)| inside.contains(parameter.name.as_str()));
    written.extend(changed.filter_map(|(_, argument)| root_name(argument)));
    written
}

/// A call whose result is dropped is there for what it does to its receiver, or else to its arguments.
fn writes_of_library_call(call: Node<'_>) -> Names<'_> {
    let library = &call.tree.grammar.library;
    let is_dropped = call.statement().is_some_and(|statement| statement.expression() == call);
    let only_reads = call.has_label(library.printers) || call.has_label(library.runs_for_each);
    if !call.has_label(library.changers) && (!is_dropped || only_reads) {
        return Names::new();
    }
    // `Arrays.fill(row, 0)` has a class before its dot, and no variable.
    let object =
        call.receiver().filter(|object| !object.is(Role::Name) || object.variable().is_some());
    object
        .map_or_else(|| call.arguments(), |object| vec![object])
        .into_iter()
        .filter_map(root_name)
        .collect()
}
