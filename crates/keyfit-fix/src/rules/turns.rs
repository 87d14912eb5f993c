//! A turn that is no quarter turn, in ways that no single number or name puts right.

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::change::Change;
use crate::dialect::{fill, fresh_name, indentation, indented};
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};

const PIVOT: &Purpose = &Purpose::new(
    "The middle of a key with an even side lies between two cells: {old} should be {new}.",
    "한 변이 짝수인 열쇠의 중심은 칸과 칸 사이에 있습니다: {old} → {new}",
);
const TURNS_THE_ORIGINAL: &Purpose = &Purpose::new(
    "Each turn starts from the original key: {old} should be {new}.",
    "매번 처음 열쇠를 돌립니다: {old} → {new}",
);
const TURN_REPLACED: &Purpose = &Purpose::new("No small edit makes {old} a quarter turn, so this replaces its body. Row `r`, column `c` goes to row `c`, column M − 1 − `r`.", "{old} 함수는 조금 고쳐서는 90° 회전이 되지 않아 본문을 새로 썼습니다. `r`행 `c`열의 칸이 `c`행 (M − 1 − `r`)열로 갑니다.").with(Effect::ReplacesTheTurn);

/// The key is turned about a cell, where the middle of an even side is between two.
///
/// ```py
/// - pivot = m // 2
/// + pivot = (m - 1) / 2
/// ! third = m // 3
/// ```
pub(super) fn wrong_pivot(half: Node<'_>, out: &mut Proposals<'_>) {
    let rounded = half
        .arguments()
        .first()
        .copied()
        .filter(|_| half.is_call_of(&["floor", "int", "parseInt"]));
    let division = rounded.unwrap_or(half);
    let Some((side, two)) = division.sides().filter(|_| division.is_operation(&["/", "//"])) else {
        return;
    };
    // Where numbers have types, a half would be cut off again.
    if two.literal() == Some(2) && !half.tree.grammar.has_types() {
        let last = if side.bare().is_operation(&["-"]) {
            side.text().into()
        } else {
            out.dialect.arithmetic(&format!("({} - 1)", side.text()))
        };
        out.replace(PIVOT, half, &format!("{last} / 2"));
    }
}

/// A list of the turned keys gets the same turn of the original each time, and not one of its last.
///
/// ```py
///   keys = [key]
///   for _ in range(3):
/// -     keys.append(rotate(key))
/// +     keys.append(rotate(keys[-1]))
/// ! keys = []
/// ! keys.append(key)
/// ```
pub(super) fn list_turns_the_original(adding: Node<'_>, out: &mut Proposals<'_>) {
    let Some(list) =
        adding.receiver().filter(|_| adding.is_call_of(adding.tree.grammar.library.changers))
    else {
        return;
    };
    for grid in adding
        .arguments()
        .into_iter()
        .flat_map(Node::arguments)
        .filter(|grid| grid.kind() == Kind::Grid)
    {
        out.replace(TURNS_THE_ORIGINAL, grid, &fill(out.dialect.spelling.last_item, list.text()));
    }
}

/// A function that turns a grid is beyond small edits. Its body is written anew, with its own names.
///
/// ```py
///   def rotate(grid):
/// -     size = len(grid)
/// -     return [[grid[y][y] for x in range(size)] for y in range(1)]
/// +     size = len(grid)
/// +     turned = [[0] * size for _ in range(size)]
/// +     for x in range(size):
/// +         for y in range(size):
/// +             turned[y][size - 1 - x] = grid[x][y]
/// +     return turned
/// ! def turns(): return 4
/// ```
pub(super) fn turn_replaced(function: Node<'_>, out: &mut Proposals<'_>) {
    let Some(name) = function.function_name().filter(|_| !function.is_solution()) else { return };
    let Some((first, last)) = function.body().and_then(|body| body.part(0).zip(body.last_part()))
    else {
        return;
    };
    let (tree, dialect) = (function.tree, out.dialect);
    let is_local = |variable: &&Variable| {
        !variable.is_parameter && function.contains(tree.node(variable.binding))
    };
    let locals: Vec<&Variable> = tree.variables().iter().filter(is_local).collect();
    let local = |is_wanted: &dyn Fn(&Variable) -> bool, usual: &str| {
        let found = locals.iter().find(|variable| is_wanted(variable));
        found.map_or_else(|| fresh_name(tree, usual), |variable| variable.name.clone())
    };
    let is_an_index = |variable: &Variable| {
        variable.is_counter && variable.kind == Kind::Number && variable.name != "_"
    };
    let is_a_length = |value: usize| tree.node(value).measured().is_some();
    let row = local(&is_an_index, "r");
    let col = local(&|variable| is_an_index(variable) && variable.name != row, "c");
    let side = local(&|variable| variable.first_value.is_some_and(is_a_length), "side");
    let turned = local(
        &|variable| !variable.is_counter && matches!(variable.kind, Kind::Grid | Kind::List),
        "turned",
    );

    let may_be_the_key =
        |grid: &&Variable| !grid.is_counter && !matches!(grid.kind, Kind::Number | Kind::Boolean);
    let Some(grid) = function.parameters().into_iter().find(may_be_the_key).map(|grid| &*grid.name)
    else {
        return;
    };
    let [new_number, new_grid] = dialect.spelling.new_number_and_grid;
    let each_cell = |statement: String| {
        dialect.for_each_below(&row, &side, &dialect.for_each_below(&col, &side, &statement))
    };
    let backwards = dialect.arithmetic(&format!("{side} - 1 - {row}"));
    let lines = [
        dialect.assign(&format!("{new_number}{side}"), &fill(dialect.spelling.length, grid)),
        dialect.assign(&format!("{new_grid}{turned}"), &fill(dialect.spelling.blank_grid, &side)),
        each_cell(
            dialect
                .assign(&format!("{turned}[{col}][{backwards}]"), &format!("{grid}[{row}][{col}]")),
        ),
        if last.is(Role::Return) && last.part(0).is_some() {
            dialect.return_value(&turned)
        } else {
            each_cell(
                dialect
                    .assign(&format!("{grid}[{row}][{col}]"), &format!("{turned}[{row}][{col}]")),
            )
        },
    ];
    let text = indented(&lines.join("\n"), indentation(first));
    let change = Change::Replace { start: first.start(), end: last.end(), text };
    out.offer(TURN_REPLACED, [change]).about(name);
}
