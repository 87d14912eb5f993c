//! Loop bounds and board sizes, written anew from the sides of the key and the lock.

use keyfit_check::cases::SMALL_SIDE;
use keyfit_source::splice::{Splice, apply};
use keyfit_source::syntax::{Node, Role};
use keyfit_steps::Step;

use crate::change::Change;
use crate::dialect::{Dialect, fill, fresh_name, indentation, indented};
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::is_bound;
use crate::reading::sides::{by_rank, margins_at, with_sides};
use crate::reading::sums::fitted;

const RANGE: &Purpose = &Purpose::new(
    "The loop's range is wrong: {old} should be {new}.",
    "반복 범위가 잘못되었습니다: {old} → {new}",
);
const ONLY_THE_FIRST: &Purpose = &Purpose::new(
    "Only {old} is lined up with a groove. That bump may hang over the lock's edge, so each one needs a try.",
    "{old} 돌기 하나만 홈에 맞춰 봅니다. 그 돌기는 자물쇠 밖에 놓일 수도 있으므로 모든 돌기를 맞춰 봐야 합니다.",
)
.with(Effect::Supplies(Step::Slide));
const BOARD_SIDE: &Purpose = &Purpose::new(
    "The size is worked out wrongly: {old} should be {new}.",
    "크기 계산이 잘못되었습니다: {old} → {new}",
);
const TOO_SMALL: &Purpose = &Purpose::new(
    "There is no room for the largest inputs: {old} should be {new}.",
    "가장 큰 입력을 담기에는 크기가 작습니다: {old} → {new}",
)
.with(Effect::Enlarges)
.sure_after(|finding| finding.case.lock_side() > SMALL_SIDE);

/// Where the slide and the lock's area start and end, with and without padding, the likeliest first.
const STARTS: [&str; 6] = ["0", "1 - M", "-M", "M - 1", "M", "N - M + 1"];
/// One past the last.
const ENDS: [&str; 7] = ["N", "N + M - 1", "N + M", "N + 1", "N * 2", "N - M + 1", "N + M + 1"];
/// The last, for a loop that includes its end. In the order of [`ENDS`].
const LASTS: [&str; 7] = ["N - 1", "N + M - 2", "N + M - 1", "N", "N * 2 - 1", "N - M", "N + M"];
/// The starts and the ends that belong together, by their positions.
const RANGES: [(usize, usize); 5] = [(1, 0), (0, 1), (0, 0), (3, 1), (4, 2)];
/// The side of a padded board, the number of offsets, and the padding.
const BOARD_SIDES: [&str; 6] =
    ["N + 2 * (M - 1)", "N + 2 * M", "N * 3", "N + M - 1", "N + M", "M - 1"];

/// The side of a board with room for any key on both sides of any lock.
const LARGE_ENOUGH: i64 = 60;

/// The numbers that a loop goes through.
#[derive(Clone, Copy)]
struct Span<'t> {
    /// `None` in `range(n)`.
    start: Option<Node<'t>>,
    end: Node<'t>,
    includes_end: bool,
}

impl<'t> Span<'t> {
    fn of(node: Node<'t>) -> Option<Self> {
        if node.is(Role::CountingLoop) || node.is(Role::While) {
            let condition = node.condition().filter(|test| test.is_operation(&["<", "<="]))?;
            let (counter, end) = condition.sides()?;
            let start = counter
                .first_value()
                .filter(|start| node.is(Role::While) || node.contains(*start))?;
            return Some(Self {
                start: Some(start.bare()),
                end: end.bare(),
                includes_end: condition.operator() == "<=",
            });
        }
        if node.is_operation(&["until", "..", "..<"]) {
            let (start, end) = node.sides()?;
            return Some(Self { start: Some(start), end, includes_end: node.operator() == ".." });
        }
        match node.arguments()[..] {
            _ if !node.is_call_of(&["range"]) || node.receiver().is_some() => None,
            [end] => Some(Self { start: None, end, includes_end: false }),
            [start, end] => Some(Self { start: Some(start), end, includes_end: false }),
            _ => None,
        }
    }

    /// Itself, and the same with each bound taken from where its variable gets its value.
    fn with_definitions(self, dialect: &Dialect) -> Vec<Self> {
        let definition = |bound: Node<'t>| {
            let is_a_side = dialect.names_of_sides.contains(bound.text());
            bound.first_value().filter(|_| !is_a_side).unwrap_or(bound)
        };
        vec![Self { start: self.start.map(definition), end: definition(self.end), ..self }, self]
    }

    fn start_text(&self) -> &'t str {
        self.start.map_or("0", Node::text)
    }

    fn change_start(&self, text: &str) -> Change {
        let before_end = self.end.start();
        match self.start {
            Some(start) => Change::replace(start, text),
            None => {
                Change::Replace { start: before_end, end: before_end, text: format!("{text}, ") }
            }
        }
    }

    fn usual_ends(&self, dialect: &Dialect) -> Vec<[String; 7]> {
        with_sides(if self.includes_end { LASTS } else { ENDS }, self.end, dialect)
    }
}

/// That of a loop which counts up from 0.
pub(super) fn count_of_passes(counting: Node<'_>) -> Option<String> {
    let span =
        Span::of(counting.iterated().unwrap_or(counting)).filter(|it| it.start_text() == "0")?;
    Some(format!("{}{}", span.end.text(), if span.includes_end { " + 1" } else { "" }))
}

/// A loop starts at the wrong place, as when the key never hangs over the top.
///
/// ```py
/// - for top in range(n):
/// + for top in range(1 - m, n):
///       pass
/// ! for top in range(n, 0, -1):
/// !     pass
/// ```
pub(super) fn wrong_start(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(span) = Span::of(node) else { return };
    for span in span.with_definitions(out.dialect) {
        let Some(place) = span.start.or(Some(span.end).filter(|end| node.contains(*end))) else {
            continue;
        };
        // `range(n)` has no `0` for `off_by_one` to change.
        let one = span.start.is_none().then(|| (0, "1".to_owned()));
        for (rank, start) in by_rank(with_sides(STARTS, place, out.dialect)).into_iter().chain(one)
        {
            if start != span.start_text() {
                let edit = out.offer(RANGE, [span.change_start(&start)]);
                edit.quoting(span.start_text(), &start).rarer_if(rank >= 2);
            }
        }
    }
}

/// A loop ends at the wrong place, by more than one.
///
/// ```py
/// - for top in range(m):
/// + for top in range(n + m - 1):
///       pass
/// ! for row in lock:
/// !     pass
/// ```
pub(super) fn wrong_end(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(span) = Span::of(node) else { return };
    for span in span.with_definitions(out.dialect) {
        for (rank, end) in by_rank(span.usual_ends(out.dialect)) {
            out.replace(RANGE, span.end, &end).rarer_if(rank >= 3);
        }
    }
}

/// Both ends of a loop are wrong, as when the key is kept inside the lock.
///
/// ```py
/// - for top in range(n - m + 1):
/// + for top in range(1 - m, n):
///       pass
/// ! for top in range(0, n, 2):
/// !     pass
/// ```
pub(super) fn wrong_range(node: Node<'_>, out: &mut Proposals<'_>) {
    let Some(span) = Span::of(node) else { return };
    let mut ranges: Vec<[String; 2]> = Vec::new();
    let all_starts = with_sides(STARTS, span.end, out.dialect);
    for (starts, ends) in all_starts.iter().zip(span.usual_ends(out.dialect)) {
        ranges.extend(RANGES.map(|(start, end)| [starts[start].clone(), ends[end].clone()]));
    }
    let usual = ranges.len();
    // The lock may lie behind a margin of any width, which has a name.
    for margin in margins_at(span.end) {
        let end = if span.includes_end { "# + N - 1" } else { "# + N" };
        for [lock, slide, end] in with_sides(["#", "# - M + 1", end], span.end, out.dialect) {
            ranges.extend(
                [lock, slide].map(|start| [&start, &end].map(|it| it.replace('#', margin))),
            );
        }
    }
    for (rank, [start, end]) in ranges.iter().enumerate() {
        if start != span.start_text() && end != span.end.text() {
            let changes = [span.change_start(start), Change::replace(span.end, end)];
            let old = format!("{} … {}", span.start_text(), span.end.text());
            let edit = out.offer(RANGE, changes).quoting(&old, &format!("{start} … {end}"));
            edit.rarer_if(rank >= usual);
        }
    }
}

/// The offset is worked out from the first bump alone.
///
/// ```py
///   for _ in range(4):
/// -     top = n - key[0][0]
/// -     if fits(top):
/// -         return True
/// +     for i in range(len(key)):
/// +         top = n - key[i][0]
/// +         if fits(top):
/// +             return True
/// ! top = n - key[0][0]
/// ```
pub(super) fn first_item_only(statement: Node<'_>, out: &mut Proposals<'_>) {
    let Some(block) = statement.parent().filter(|_| statement.is_statement()) else { return };
    if statement.loops().next().is_none() || statement.walk().any(Node::is_block) {
        return;
    }
    let firsts = |code| Node::walk(code).filter_map(first_item).collect::<Vec<_>>();
    // The turn may come last in the same block, and is not to be repeated.
    let Some(last) = block.parts().into_iter().rfind(|it| it.walk().any(Node::is_jump)) else {
        return;
    };
    for (item, list, _) in
        firsts(statement).into_iter().filter(|_| last.start() > statement.start())
    {
        let mut uses = firsts(block);
        uses.retain(|(other, its_list, _)| {
            its_list.text() == list.text() && other.end() <= last.end()
        });
        if uses[0].0 != item {
            continue;
        }
        let counter = fresh_name(statement.tree, "i");
        let splices =
            uses.iter().map(|(_, _, zero)| Splice { range: zero.range(), text: counter.clone() });
        let range = statement.start()..last.end();
        let Some(body) = apply(&statement.tree.text, range.clone(), splices.collect()) else {
            continue;
        };
        let indent = indentation(statement);
        let length = if item.is(Role::Call) { "{}.size()" } else { out.dialect.spelling.length };
        let repeated = out.dialect.for_each_below(
            &counter,
            &fill(length, list.text()),
            &body.replace(&format!("\n{indent}"), "\n"),
        );
        let change = Change::Replace {
            start: range.start,
            end: range.end,
            text: indented(&repeated, indent),
        };
        out.offer(ONLY_THE_FIRST, [change]).about(item.text());
    }
}

/// For `list[0]` or `list.get(0)`: itself, the list and the zero.
fn first_item(node: Node<'_>) -> Option<(Node<'_>, Node<'_>, Node<'_>)> {
    let (list, index) = match node.parts()[..] {
        [list, index] if node.is(Role::Subscript) => (list, index),
        _ if node.is_call_of(&["get"]) => (node.receiver()?, node.arguments().pop()?),
        _ => return None,
    };
    (list.is(Role::Name) && index.literal() == Some(0)).then_some((node, list, index))
}

/// The board, or its padding, is sized from the wrong sides.
///
/// ```py
/// - side = m * 3
/// + side = n + 2 * (m - 1)
/// ! for i in range(m): last = m - 1 - i
/// ```
pub(super) fn wrong_board_side(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_a_part =
        node.parent().is_some_and(|parent| parent.is(Role::Binary) && parent.is_number());
    let has_counter =
        || node.names().filter_map(Node::variable).any(|variable| variable.is_counter);
    if node.is_operation(&["+", "-", "*", "/", "//"])
        && node.is_number()
        && !is_a_part
        && !has_counter()
        && !is_bound(node)
    {
        for side in with_sides(BOARD_SIDES, node, out.dialect).as_flattened() {
            out.replace(BOARD_SIDE, node, &fitted(node, side));
        }
    }
}

/// A board has a fixed size that the largest inputs outgrow.
///
/// ```py
/// - board = [[0] * 40 for _ in range(40)]
/// + board = [[0] * 60 for _ in range(60)]
/// ! board = [[0] * 60 for _ in range(60)]
/// ```
pub(super) fn fixed_size_too_small(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_plain_assignment = node.is(Role::Assignment) && node.operator() == "=";
    if !node.is(Role::Declaration) && !is_plain_assignment {
        return;
    }
    let is_a_size =
        |inner: &Node<'_>| inner.literal().is_some_and(|size| (9..LARGE_ENOUGH).contains(&size));
    let sizes: Vec<Node<'_>> = node.walk().filter(is_a_size).collect();
    if let Some(first) = sizes.first() {
        let larger = LARGE_ENOUGH.to_string();
        let changes = sizes.iter().map(|&size| Change::replace(size, &larger));
        out.offer(TOO_SMALL, changes).quoting(first.text(), &larger);
    }
}
