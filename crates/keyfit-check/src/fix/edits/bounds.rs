//! Loop bounds and board sizes, written anew from the sides of the key and the lock.

use super::Proposals;
use super::sums::fitted;
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::Change;
use crate::fix::dialect::Dialect;
use crate::fix::syntax::{Kind, Node, Role};

/// `M` and `N` stand for any two sides in scope, as a name doesn't say which is which.
const STARTS: [&str; 5] = ["0", "1 - M", "-M", "M - 1", "M"];
/// One past the last.
const ENDS: [&str; 7] = ["N", "N + M - 1", "N + M", "N + 1", "N * 2", "N - M + 1", "N + M + 1"];
/// The last, for a loop that includes its end. In the order of [`ENDS`].
const LASTS: [&str; 7] = ["N - 1", "N + M - 2", "N + M - 1", "N", "N * 2 - 1", "N - M", "N + M"];
/// As positions in [`STARTS`] and [`ENDS`]: the slide and the lock's area, with and without padding.
const WHOLE_RANGES: [(usize, usize); 5] = [(1, 0), (0, 1), (0, 0), (3, 1), (4, 2)];
/// The side of a padded board, the number of offsets, and the padding.
const BOARD_SIDES: [&str; 6] =
    ["N + 2 * (M - 1)", "N + 2 * M", "N * 3", "N + M - 1", "N + M", "M - 1"];

pub(super) fn propose(out: &mut Proposals<'_>) {
    for node in out.nodes() {
        if let Some(span) = Span::of(node) {
            rewrite_span(out, &span);
        } else if node.is_operation(&["+", "-", "*"]) && node.is_number() && is_board_side(node) {
            for text in BOARD_SIDES
                .iter()
                .flat_map(|template| filled_in(template, node, out.dialect))
                .collect::<Vec<_>>()
            {
                out.replace(Slip::Value, 22, node, &text);
            }
        }
    }
}

/// The numbers that a loop goes through.
struct Span<'t> {
    /// `None` in `range(n)`.
    start: Option<Node<'t>>,
    end: Node<'t>,
    includes_end: bool,
}

impl<'t> Span<'t> {
    fn of(node: Node<'t>) -> Option<Self> {
        if node.is(Role::CountingLoop) {
            let condition =
                node.condition().filter(|condition| condition.is_operation(&["<", "<="]))?;
            let (counter, end) = condition.sides()?;
            let start = counter.first_value().filter(|start| node.contains(*start));
            return Some(Self {
                start: Some(start?),
                end,
                includes_end: condition.operator() == "<=",
            });
        }
        if node.is_operation(&["until", "..", "..<"]) {
            let (start, end) = node.sides()?;
            return Some(Self { start: Some(start), end, includes_end: node.operator() == ".." });
        }
        match node.arguments()[..] {
            _ if !node.is(Role::Call)
                || !node.is_range()
                || node.tree.language != Language::Python =>
            {
                None
            }
            [end] => Some(Self { start: None, end, includes_end: false }),
            [start, end] => Some(Self { start: Some(start), end, includes_end: false }),
            _ => None,
        }
    }

    fn change_start(&self, text: &str) -> Change {
        match self.start {
            Some(start) => Change::replace(start, text),
            None => Change::Replace {
                start: self.end.start(),
                end: self.end.start(),
                text: format!("{text}, "),
            },
        }
    }
}

fn rewrite_span(out: &mut Proposals<'_>, span: &Span<'_>) {
    let ends = if span.includes_end { LASTS } else { ENDS };
    let old_start = span.start.map_or("0", Node::text);
    for [key, lock] in pairs_of_sides(span.end, out.dialect) {
        let fill = |template| fill(template, &key, &lock, out.dialect);
        let (starts, ends) = (STARTS.map(fill), ends.map(fill));
        for (start, cost) in
            starts.iter().zip([16, 16, 18, 20, 20]).filter(|(start, _)| *start != old_start)
        {
            out.add(Slip::Bound, cost, vec![span.change_start(start)], [old_start, start]);
        }
        for (end, cost) in ends.iter().zip(18..) {
            out.replace(Slip::Bound, cost, span.end, end);
        }
        for (start, end) in WHOLE_RANGES.map(|(start, end)| (&starts[start], &ends[end])) {
            if start != old_start && end != span.end.text() {
                let changes = vec![span.change_start(start), Change::replace(span.end, end)];
                let [old, new] = [(old_start, span.end.text()), (start, end)]
                    .map(|(start, end)| format!("{start} … {end}"));
                out.add(Slip::Bound, 24, changes, [&old, &new]);
            }
        }
    }
    // Python's `range(n)` has no `0` for other edits to change.
    if span.start.is_none() {
        out.add(Slip::Bound, 16, vec![span.change_start("1")], ["0", "1"]);
    }
}

fn fill(template: &str, key: &str, lock: &str, dialect: &Dialect) -> String {
    let part = |letter: char| match letter {
        'M' => key.to_owned(),
        'N' => lock.to_owned(),
        other => other.to_string(),
    };
    dialect.arithmetic(template).chars().map(part).collect()
}

fn filled_in(template: &str, node: Node<'_>, dialect: &Dialect) -> Vec<String> {
    let pairs = pairs_of_sides(node, dialect).into_iter();
    pairs.map(|[key, lock]| fitted(node, &fill(template, &key, &lock, dialect))).collect()
}

/// Whether it is in the header of a loop, or in a range.
pub(super) fn is_bound(node: Node<'_>) -> bool {
    let mut around =
        node.ancestors().take_while(|outer| !outer.is_block() && !outer.is(Role::Subscript));
    around.any(|outer| {
        outer.is_loop()
            || outer.is_range()
            || (outer.is(Role::Call)
                && outer.has_label(&["repeat"])
                && !node.ancestors().any(|inner| inner.is(Role::Lambda) && outer.contains(inner)))
    })
}

/// A whole expression that is made of sides and constants alone, outside any loop's header.
fn is_board_side(node: Node<'_>) -> bool {
    let is_whole =
        !node.parent().is_some_and(|parent| parent.is(Role::Binary) && parent.is_number());
    let has_counter = node.names().filter_map(Node::variable).any(|variable| variable.is_counter);
    is_whole && !has_counter && !is_bound(node)
}

/// The grid whose side this expression is: the `key` of `len(key)`.
pub(super) fn measured(node: Node<'_>) -> Option<Node<'_>> {
    let is_length = node.has_label(&["len", "length", "size"]) && !node.is(Role::Label);
    is_length.then(|| node.receiver().or(node.arguments().first().copied()))?
}

/// The ways to say the side of a grid at `node`: the learner's variables, or else its length.
pub(super) fn sides_at(node: Node<'_>, dialect: &Dialect) -> Vec<String> {
    const MAX_SIDES: usize = 3;
    let tree = node.tree;
    // By name, so that a parameter `m` counts if any `m` is given a side.
    let is_given_a_side = |name: &str| {
        let declared = tree
            .variables()
            .iter()
            .filter(|own| own.name == name)
            .filter_map(|own| own.first_value);
        let assigned = tree
            .all(Role::Assignment)
            .filter_map(Node::sides)
            .filter(|(target, _)| target.text() == name);
        let mut values =
            declared.map(|index| tree.node(index)).chain(assigned.map(|(_, value)| value));
        values.any(|value| {
            !value.is(Role::Binary) && value.walk().any(|inner| measured(inner).is_some())
        })
    };
    let visible = tree.variables_at(node.start());
    let named = visible
        .iter()
        .filter(|own| own.kind == Kind::Number && !own.is_counter && is_given_a_side(&own.name));
    let mut sides: Vec<String> = named.map(|variable| variable.name.clone()).collect();
    if sides.len() < 2 {
        let first_values: Vec<&str> = visible
            .iter()
            .filter_map(|own| Some(measured(tree.node(own.first_value?))?.text()))
            .collect();
        let grids = visible.iter().filter(|own| {
            own.kind == Kind::Grid && own.is_parameter && !first_values.contains(&&*own.name)
        });
        sides.extend(grids.map(|grid| dialect.length(&grid.name)));
    }
    sides.truncate(MAX_SIDES);
    sides
}

fn pairs_of_sides(node: Node<'_>, dialect: &Dialect) -> Vec<[String; 2]> {
    let sides = sides_at(node, dialect);
    let mut pairs = Vec::new();
    for key in &sides {
        let locks = sides.iter().filter(|lock| *lock != key || sides.len() == 1);
        pairs.extend(locks.map(|lock| [key.clone(), lock.clone()]));
    }
    pairs
}
