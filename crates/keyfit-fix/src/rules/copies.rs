//! Rows that are shared where they should be copied, and copies whose change is lost.

use keyfit_source::syntax::{Kind, Node, Role};

use crate::change::Change;
use crate::dialect::{fill, fresh_name_at};
use crate::proposals::Proposals;
use crate::purpose::Purpose;

const SHARED_ROWS: &Purpose = &Purpose::new(
    "{old} is a shallow copy: it shares its rows with the original, so a change to one shows in both.",
    "{old} 부분은 얕은 복사입니다. 원본과 행을 공유해서 한쪽을 바꾸면 다른 쪽도 바뀝니다.",
);
const SAME_GRID: &Purpose = &Purpose::new(
    "This is only another name for {old} and no copy, so a change to one shows in both.",
    "복사본이 아니라 {old} 배열에 이름만 하나 더 붙인 것이라, 한쪽을 바꾸면 다른 쪽도 바뀝니다.",
);
const REBOUND: &Purpose = &Purpose::new(
    "Assigning to the parameter {old} leaves the caller's grid as it was.",
    "매개변수 {old}에 대입해도 호출한 쪽의 배열은 그대로입니다.",
);

/// What `node` is a shallow copy of.
fn copied_by(node: Node<'_>) -> Option<Node<'_>> {
    match node.role() {
        Role::Subscript if node.text().replace(' ', "").ends_with("[:]") => node.part(0),
        Role::Sequence if node.text().starts_with("[...") && node.parts().len() == 1 => {
            node.part(0)?.part(0)
        }
        Role::Call if node.has_label(node.tree.grammar.library.shallow_copies) => {
            node.arguments().first().copied().filter(|first| !first.is_number()).or(node.receiver())
        }
        _ => None,
    }
}

/// A copy of a grid still shares its rows with the original, or is no copy at all.
///
/// ```py
/// - board = lock.copy()
/// + board = [row[:] for row in lock]
/// ! board = copy.deepcopy(lock)
/// ```
pub(super) fn shallow_copy(node: Node<'_>, out: &mut Proposals<'_>) {
    let may_be_grid = |grid: &Node<'_>| grid.kind() == Kind::Grid || !node.tree.grammar.has_types();
    if let Some(grid) = copied_by(node).filter(may_be_grid) {
        out.replace(SHARED_ROWS, node, &out.dialect.deep_copy(grid.text()));
    }
    let is_given_another_name = node.is(Role::Name)
        && node.kind() == Kind::Grid
        && node.parent().is_some_and(|it| {
            (it.is(Role::Declarator) || it.operator() == "=") && !node.is_first_part()
        });
    if is_given_another_name {
        // C++ copies, unless the new name is a reference.
        let reference = node.parent().and_then(|it| it.part(0)?.token(&["&"]));
        let copy = Change::replace(node, out.dialect.deep_copy(node.text()));
        out.offer(SAME_GRID, [reference.map_or(copy, |sign| Change::replace(sign, ""))])
            .about(node.text());
    }
}

/// An assignment to a parameter changes only the function's name for the caller's grid. Its rows are
/// assigned to instead.
///
/// ```js
///   function rotate(grid) {
///       const turned = grid.map((row) => [...row]);
/// -     grid = turned;
/// +     for (let row = 0; row < grid.length; row++) {
/// +         grid[row] = turned[row];
/// +     }
///   }
/// ! let turned = lock;
/// ! turned = key;
/// ```
pub(super) fn parameter_rebound(statement: Node<'_>, out: &mut Proposals<'_>) {
    let assignment = statement.expression();
    let Some((name, value)) =
        assignment.sides().filter(|_| statement.is_statement() && assignment.operator() == "=")
    else {
        return;
    };
    if !name
        .variable()
        .is_some_and(|variable| variable.is_parameter && variable.kind != Kind::Number)
    {
        return;
    }
    let (dialect, grid) = (out.dialect, name.text());
    if let Some(all_rows) = dialect.spelling.all_items {
        out.replace(REBOUND, name, &fill(all_rows, grid));
    } else if value.is(Role::Name) && dialect.spelling.copy_of_grid_and_row.is_some() {
        let row = fresh_name_at(statement, "row");
        let copy = dialect.assign(&format!("{grid}[{row}]"), &format!("{}[{row}]", value.text()));
        let code = dialect.for_each_below(&row, &fill(dialect.spelling.length, grid), &copy);
        out.offer(REBOUND, [Change::replace_statement(statement, &code)]).about(grid);
    }
}
