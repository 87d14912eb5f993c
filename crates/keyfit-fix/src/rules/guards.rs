//! A test that is missing: of a range, of a collision, or for a lock without grooves.

use keyfit_check::Reply;
use keyfit_source::syntax::{Kind, Node, Role};
use keyfit_steps::Step;

use super::bounds::count_of_passes;
use crate::change::{Change, Side};
use crate::dialect::{Dialect, fill};
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::sides::sides_at;
use crate::reading::{
    changes_variable, choices_at, decision_of, distinct, helper_called, joinable, may_repeat,
    rejections,
};

const MISSING_RANGE_CHECK: &Purpose = &Purpose::new(
    "The index can be out of range, and needs the test {old}.",
    "인덱스가 범위를 벗어날 수 있어 검사가 필요합니다: {old}",
);
const WRONG_RANGE_CHECK: &Purpose = &Purpose::new(
    "It tests for the wrong range: {old} should be {new}.",
    "검사하는 범위가 잘못되었습니다: {old} → {new}",
);
const OWN_TEST: &Purpose = &Purpose::new(
    "This applies only where {old} holds.",
    "이 조건은 {old} 조건이 참인 칸에만 적용해야 합니다.",
);
const BESIDE_THE_KEY: &Purpose = &Purpose::new(
    "Only the cells under the key are looked at. A groove beside the key stays empty, and must fail the placement too.",
    "열쇠 아래의 칸만 확인합니다. 열쇠가 덮지 않는 홈은 빈 채로 남으므로 그 배치도 실패로 처리해야 합니다.",
)
.with(Effect::Supplies(Step::Test));
const NOT_REJECTED: &Purpose = &Purpose::new(
    "Nothing makes this kind of wrong cell fail the placement.",
    "이렇게 맞지 않는 칸이 있어도 그 배치를 실패로 처리하지 않습니다.",
);
const NO_GROOVES: &Purpose = &Purpose::new(
    "A lock without grooves needs a case of its own, as the code after this expects a groove.",
    "뒤의 코드는 홈이 있다고 가정하므로, 홈이 없는 자물쇠는 따로 처리해야 합니다.",
)
.with(Effect::Supplies(Step::Shortcut))
.sure_after(|finding| !finding.case.has_grooves() && matches!(finding.reply, Reply::Crash { .. }));

/// Whether it is a statement, other than a loop, within another.
fn is_inner_statement(node: Node<'_>) -> bool {
    node.is_statement() && !node.is_loop() && node.outer_statement().is_some()
}

/// The row and the column of each cell within `scope` that can be computed at `offset`.
fn indices_within<'t>(scope: &[Node<'t>], offset: usize) -> Vec<Vec<Node<'t>>> {
    let subscripts =
        distinct(scope.iter().flat_map(|node| node.walk()).filter(|node| node.is(Role::Subscript)));
    let cells = subscripts
        .into_iter()
        .filter(|cell| !(cell.is_in(Role::Subscript) && cell.is_first_part()));
    let indices = cells.map(|cell| match cell.as_cell() {
        Some((_, row, col)) => vec![row, col],
        None => cell.part(1).into_iter().collect(),
    });
    let is_usable = |index: &Node<'_>| {
        index.is_number() && index.literal().is_none() && index.is_valid_at(offset)
    };
    indices.filter(|indices| indices.iter().all(is_usable)).collect()
}

/// Tests that all of `indices` are in range, or under `is_outside` that one isn't. The first tests
/// only that they aren't negative.
fn range_tests(indices: &[Node<'_>], is_outside: bool, dialect: &Dialect) -> Vec<String> {
    let (and, or) = (dialect.spelling.and, dialect.spelling.or);
    let (joint, low, high) = if is_outside { (or, "<", ">=") } else { (and, ">=", "<") };
    let each = |operator: &str, limit: &str| {
        let tests = indices.iter().map(|index| dialect.compare(index.text(), operator, limit));
        tests.collect::<Vec<_>>().join(joint)
    };
    let mut tests = vec![each(low, "0")];
    for side in sides_at(indices[0], dialect) {
        tests.extend([each(high, &side), [each(low, "0"), each(high, &side)].join(joint)]);
    }
    tests
}

/// The cells that the function of `node` reads, and that can be read at `node`.
fn cells_near(node: Node<'_>) -> Vec<Node<'_>> {
    let in_function = node.function().into_iter().flat_map(Node::walk);
    distinct(in_function.filter(|cell| {
        cell.as_cell().is_some() && cell.is_number() && cell.is_valid_at(node.start())
    }))
}

/// A condition reads a cell, or guards code that does, and doesn't first test that it is on the grid.
///
/// ```js
///   const r = m - n;
/// - if (r < n && lock[r][0] === 1) return false;
/// + if (r >= 0 && r < n && lock[r][0] === 1) return false;
/// ! if (lock[0][0] === 1) return false;
/// ```
pub(super) fn no_range_check(test: Node<'_>, out: &mut Proposals<'_>) {
    let Some(condition) = decision_of(test) else { return };
    // `if (outside) continue;` guards the statements after it.
    let is_exit = test.body().and_then(Node::last_part).is_some_and(Node::is_jump);
    let guarded = (1..=2).filter(|_| is_exit).filter_map(|distance| test.neighbour(distance));
    let mut groups = indices_within(&Vec::from_iter(guarded.chain([test])), condition.start());
    // What the condition already compares may lack its other bound.
    let compared = condition
        .walk()
        .filter(|node| node.is_operation(&["<", ">="]))
        .filter_map(|node| node.part(0));
    let compared = distinct(compared.filter(|side| side.is_number() && side.literal().is_none()));
    groups.extend((!compared.is_empty()).then_some(compared));
    groups.extend(groups.concat().into_iter().map(|index| vec![index]));

    for (is_outside, joint) in [(false, out.dialect.spelling.and), (true, out.dialect.spelling.or)]
    {
        let suits = if condition.is_logical() {
            condition.operator() == joint.trim()
        } else {
            is_exit || !is_outside
        };
        for indices in groups.iter().filter(|_| suits) {
            for (rank, added) in range_tests(indices, is_outside, out.dialect).iter().enumerate() {
                let new = format!("{added}{joint}{}", condition.text());
                out.replace(MISSING_RANGE_CHECK, condition, &new)
                    .about(added)
                    .rarer_if(rank > 0 || indices.len() > 1);
                // It may test for another range altogether, such as the rectangle around the grooves.
                if indices.len() > 1
                    && added.matches(joint).count() == condition.text().matches(joint).count()
                {
                    out.replace(WRONG_RANGE_CHECK, condition, added);
                }
            }
        }
    }
}

/// A condition lacks a test that the code makes elsewhere, such as whether a cell is on the lock.
///
/// ```py
///   def inside(row): return 0 <= row < n
/// - if lock[0][0] == key[0][0]:
/// + if inside(m) and lock[0][0] == key[0][0]:
///       return False
///   return inside(m)
/// ! if lock[0][0] == key[0][0]: return False
/// ```
pub(super) fn own_test_not_used(test: Node<'_>, out: &mut Proposals<'_>) {
    let Some((condition, function)) = decision_of(test).zip(test.function()) else { return };
    let is_another = |call: &Node<'_>| {
        let is_a_test = call.kind() == Kind::Boolean || call.parent().is_some_and(Node::is_logical);
        let has_no_loop = helper_called(*call).is_some_and(|it| !it.walk().any(Node::is_loop));
        is_a_test
            && has_no_loop
            && !condition.contains(*call)
            && call.is_valid_at(condition.start())
    };
    let and = out.dialect.spelling.and;
    for call in distinct(function.walk().filter(is_another)) {
        let both = format!("{}{and}{}", call.text(), joinable(condition, and));
        out.replace(OWN_TEST, condition, &both).about(call.text());
    }
}

/// Two loops go over the key's cells, so a groove that the key doesn't cover is never seen.
///
/// ```js
///   let fits = true;
///   for (let i = 0; i < m; i++)
///       for (let j = 0; j < m; j++)
///           if (lock[top + i][left + j] === key[i][j]) fits = false;
/// + for (let i = 0; i < lock.length; i++) {
/// +     for (let j = 0; j < lock.length; j++) {
/// +         if (lock[i][j] === 0 && (i < top || i >= top + m || j < left || j >= left + m)) fits = false;
/// +     }
/// + }
/// ! let fits = true;
/// ! for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) if (!lock[i][j]) fits = false;
/// ```
pub(super) fn grooves_beside_the_key(cell: Node<'_>, out: &mut Proposals<'_>) {
    let Some(((grid, row, col), scan)) = cell.as_cell().zip(cell.loops().nth(1)) else { return };
    // An index is the counter of one of the two loops, and an offset.
    let parted = |index: Node<'_>| {
        let is_a_counter = |it: Node<'_>| {
            it.variable().is_some_and(|variable| {
                variable.is_counter && scan.contains(it.tree.node(variable.binding))
            })
        };
        let sum = index.first_value().filter(|_| !is_a_counter(index)).unwrap_or(index);
        let (one, other) = sum.sides().filter(|_| sum.is_operation(&["+"]))?;
        let (counter, offset) = if is_a_counter(one) { (one, other) } else { (other, one) };
        is_a_counter(counter).then(|| (counter.text().to_owned(), offset.text().to_owned()))
    };
    let Some(((i, top), (j, left))) = parted(row).zip(parted(col)).filter(|_| scan.is_statement())
    else {
        return;
    };
    let (dialect, grid) = (out.dialect, grid.text());
    let (and, or) = (dialect.spelling.and, dialect.spelling.or);
    let mut ways = rejections::by_own_flags(scan, dialect);
    ways.extend(rejections::by_returning(cell, dialect));
    if let Some(side) = count_of_passes(scan) {
        let is_beside = |counter: &str, offset: &str| {
            let end = dialect.arithmetic(&format!("{offset} + {side}"));
            [dialect.compare(counter, "<", offset), dialect.compare(counter, ">=", &end)].join(or)
        };
        let is_a_groove = dialect.compare(&format!("{grid}[{i}][{j}]"), "==", "0");
        let test =
            format!("{is_a_groove}{and}({}{or}{})", is_beside(&i, &top), is_beside(&j, &left));
        let length = fill(dialect.spelling.length, grid);
        for rejection in &ways {
            let inner = dialect.for_each_below(&j, &length, &dialect.only_if(&test, rejection));
            out.insert(
                BESIDE_THE_KEY,
                Side::After,
                scan,
                &dialect.for_each_below(&i, &length, &inner),
            );
        }
    }
}

/// A statement in a loop uses a cell that may be off the grid, where that round should be skipped.
///
/// ```js
///   for (let i = 0; i < m; i++) {
/// +     if (i - m < 0) continue;
///       lock[i - m] = key[i];
///   }
/// ! for (let i = 0; i < m; i++) { lock[i] = key[i]; }
/// ```
pub(super) fn outside_not_skipped(statement: Node<'_>, out: &mut Proposals<'_>) {
    if !is_inner_statement(statement) || statement.loops().next().is_none() {
        return;
    }
    let is_counter =
        |index: &Node<'_>| index.variable().is_some_and(|variable| variable.is_counter);
    let groups = indices_within(&[statement.condition().unwrap_or(statement)], statement.start());
    for indices in groups.iter().filter(|indices| !indices.iter().all(is_counter)) {
        for test in range_tests(indices, true, out.dialect) {
            let guard = out.dialect.only_if(&test, &out.dialect.statement("continue"));
            out.insert(MISSING_RANGE_CHECK, Side::Before, statement, &guard).about(&test);
        }
    }
}

/// Nothing rejects a collision, or an unfilled groove. A test of one cell or of two is put before
/// each statement that looks at a cell, skips one or counts.
///
/// ```js
///   let fits = true;
///   for (let i = 0; i < m; i++) {
/// +     if (key[i][0] === 1 && lock[i][0] === 1) fits = false;
///       if (key[i][0] === 0 && lock[i][0] === 0) fits = false;
///   }
/// ! let fits = key[0][0] === 1;
/// ```
pub(super) fn missing_rejection(statement: Node<'_>, out: &mut Proposals<'_>) {
    let looks_at_a_cell =
        || statement.condition().unwrap_or(statement).walk().any(|node| node.as_cell().is_some());
    let counts = matches!(statement.expression().role(), Role::Step | Role::Assignment);
    let skips_a_cell = statement.is(Role::Continue);
    if !is_inner_statement(statement) || !(counts || skips_a_cell || looks_at_a_cell()) {
        return;
    }
    let (dialect, cells) = (out.dialect, cells_near(statement));
    let by_returning = rejections::by_returning(statement, dialect);
    let new_flag = rejections::by_a_new_flag(statement, dialect).filter(|_| by_returning.is_none());
    let ways: Vec<String> =
        by_returning.into_iter().chain(rejections::by_own_flags(statement, dialect)).collect();
    for value in ["1", "0"] {
        let of_one: Vec<String> =
            cells.iter().map(|cell| dialect.compare(cell.text(), "==", value)).collect();
        let of_two = of_one.windows(2).map(|tests| tests.join(dialect.spelling.and));
        for test in of_one.iter().cloned().chain(of_two) {
            let guard = |rejection: &str| {
                Change::insert(Side::Before, statement, dialect.only_if(&test, rejection))
            };
            for rejection in &ways {
                out.offer(NOT_REJECTED, [guard(rejection)]);
            }
            if let Some((rejection, changes)) = new_flag.as_ref().filter(|_| value == "1") {
                out.offer(NOT_REJECTED, [guard(rejection)]).changes.extend(changes.clone());
            }
        }
    }
}

/// The code expects a groove. It should say yes as soon as the grooves have been gathered or
/// counted, if there are none.
///
/// ```py
///   holes = [i for i in range(n) if 0 in lock[i]]
/// + if not holes:
/// +     return True
///   return holes[0] > 0
/// ! if m > n: return False
/// ```
pub(super) fn no_case_without_grooves(statement: Node<'_>, out: &mut Proposals<'_>) {
    let is_in_solution = statement.is_statement() && !may_repeat(statement);
    let Some(next) = statement.neighbour(1).filter(|_| is_in_solution) else { return };
    let (tree, dialect) = (statement.tree, out.dialect);
    for variable in choices_at(next).into_iter().filter(|variable| !variable.is_parameter) {
        let name = &variable.name;
        let is_declared_here = statement.contains(tree.node(variable.binding));
        let first_value = variable.first_value.map_or("0", |value| tree.node(value).text());
        let test = match variable.kind {
            _ if !is_declared_here && !changes_variable(statement, name) => continue,
            Kind::Number => {
                dialect.compare(name, "==", if is_declared_here { "0" } else { first_value })
            }
            Kind::Grid | Kind::Unknown if tree.grammar.has_types() => continue,
            Kind::List | Kind::Grid | Kind::Unknown => {
                (dialect.spelling.is_empty)(first_value).replace("{}", name)
            }
            Kind::Boolean | Kind::Text => continue,
        };
        // After the rest of the set-up, and before the first use.
        let is_set_up = |later: &Node<'_>| {
            matches!(later.expression().role(), Role::Assignment | Role::Declaration)
                && !later.mentions(name)
        };
        let set_up =
            (1..).map_while(|distance| statement.neighbour(distance)).take_while(is_set_up);
        let guard = dialect.only_if(&test, &dialect.return_boolean(true));
        out.insert(NO_GROOVES, Side::After, set_up.last().unwrap_or(statement), &guard)
            .about(&test);
    }
}
