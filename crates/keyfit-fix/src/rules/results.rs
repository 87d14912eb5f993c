//! A result that is not returned, not kept, or returned or overwritten too soon.

use keyfit_source::syntax::{Kind, Node, Role, Variable};
use keyfit_steps::Step;

use crate::change::{Change, Side};
use crate::dialect::with_part;
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::{choices_at, distinct, may_repeat};

const RESULT_DROPPED: &Purpose = &Purpose::new(
    "The result of {old} never gets into {new}, which stays as it was.",
    "{old} 결과를 {new} 변수에 저장하지 않아 값이 그대로입니다.",
)
.with(Effect::Supplies(Step::Turn));
const MISSING_RETURN: &Purpose = &Purpose::new(
    "A `return` is missing, so {old} never reaches the caller.",
    "`return` 문이 빠져서 값이 반환되지 않습니다: {old}",
);
const OVERWRITTEN: &Purpose = &Purpose::new(
    "Each try overwrites {old}, so only the last one counts.",
    "시도할 때마다 {old} 값을 덮어써서 마지막 결과만 남습니다.",
);
const RETURNS_EARLY: &Purpose = &Purpose::new(
    "It returns after the first try, and never gets to the others.",
    "첫 번째 시도만 보고 반환해서 나머지는 확인하지 않습니다.",
);
const YES_TOO_SOON: &Purpose = &Purpose::new(
    "It says yes as soon as {old}, and never looks at the cells after that one.",
    "{old} 조건이 되자마자 성공으로 처리해서, 그 뒤의 칸은 확인하지 않습니다.",
);
const NO_BOOLEAN: &Purpose = &Purpose::new(
    "The result must be a truth value: {old} should be {new}.",
    "반환값은 참 또는 거짓이어야 합니다: {old} → {new}",
);
const WRONG_JUMP: &Purpose = &Purpose::new(
    "The code goes on at the wrong place: {old} should be {new}.",
    "실행 흐름이 잘못되었습니다: {old} → {new}",
);

/// The value of a statement that is only an expression, and so throws that value away.
fn dropped_value(statement: Node<'_>) -> Option<Node<'_>> {
    let value = statement.expression();
    let is_computed =
        matches!(value.role(), Role::Call | Role::Binary | Role::Comprehension | Role::Subscript);
    let may_be_something = !statement.tree.grammar.has_types()
        || (value.kind() != Kind::Unknown && value.body().is_none());
    (statement.is_statement() && is_computed && may_be_something).then_some(value)
}

/// Whether it may hold a grid, and may be assigned to.
fn may_take_a_grid(variable: &Variable) -> bool {
    !variable.is_constant
        && !variable.is_counter
        && !matches!(variable.kind, Kind::Number | Kind::Boolean)
}

/// A function returns a new grid, and the caller goes on with the old one.
///
/// ```py
/// - rotate(key)
/// + key = rotate(key)
/// ! key = rotate(key)
/// ```
pub(super) fn result_dropped(statement: Node<'_>, out: &mut Proposals<'_>) {
    let Some(value) = dropped_value(statement).filter(|value| value.kind() != Kind::Boolean) else {
        return;
    };
    let fields = value
        .arguments()
        .into_iter()
        .filter(|argument| argument.is(Role::Member) && !argument.is_number());
    let variables = value.names().filter(|name| name.variable().is_some_and(may_take_a_grid));
    for input in distinct(fields.chain(variables)) {
        let assignment = out.dialect.assign(input.text(), value.text());
        out.replace(RESULT_DROPPED, statement, &assignment).quoting(value.text(), input.text());
    }
}

/// A test is made, and its answer goes nowhere.
///
/// ```py
///   for top in range(n):
/// -     fits(top)
/// +     if fits(top):
/// +         return True
/// ! rotate(key)
/// ```
pub(super) fn test_not_returned(statement: Node<'_>, out: &mut Proposals<'_>) {
    let is_last = statement.neighbour(1).is_none();
    let may_be_a_test = |value: &Node<'_>| match value.kind() {
        Kind::Boolean => true,
        kind => is_last && matches!(kind, Kind::Number | Kind::Unknown),
    };
    let Some(value) = dropped_value(statement).filter(may_be_a_test) else {
        return;
    };
    let dialect = out.dialect;
    for code in [
        dialect.return_value(value.text()),
        dialect.only_if(value.text(), &dialect.return_boolean(true)),
    ] {
        out.offer(MISSING_RETURN, [Change::replace_statement(statement, &code)])
            .about(value.text());
    }
}

/// Each round turns the original key, as the turned one is never kept for the next.
///
/// ```py
///   for _ in range(4):
///       turned = rotate(key)
/// +     key = turned
/// ! turned = rotate(key)
/// ```
pub(super) fn result_not_fed_back(statement: Node<'_>, out: &mut Proposals<'_>) {
    let assigned =
        statement.expression().sides().filter(|_| statement.expression().operator() == "=");
    let declared = || {
        let name =
            statement.names().find(|name| name.is_binding() && statement.is(Role::Declaration))?;
        Some((name, name.first_value()?))
    };
    let Some((target, value)) =
        assigned.or_else(declared).filter(|_| statement.is_statement() && may_repeat(statement))
    else {
        return;
    };
    if !target.is(Role::Name) || matches!(target.kind(), Kind::Number | Kind::Boolean) {
        return;
    }
    // The new grid may be filled by the statements after its declaration.
    let end_of_block = statement.parent().and_then(Node::last_part).filter(|last| !last.is_jump());
    for grid in choices_at(statement) {
        let is_input = value.mentions(&grid.name);
        if may_take_a_grid(grid)
            && grid.name != target.text()
            && (is_input || grid.kind == Kind::Grid)
        {
            let feedback = out.dialect.assign(&grid.name, target.text());
            for place in std::iter::once(statement).chain(end_of_block) {
                out.insert(RESULT_DROPPED, Side::After, place, &feedback)
                    .quoting(target.text(), &grid.name)
                    .rarer_if(!is_input);
            }
        }
    }
}

/// One try of many decides the answer: the first, by a `return`, or the last, by an assignment.
///
/// ```py
///   for top in range(n):
/// -     answer = fits(top)
/// +     if fits(top):
/// +         answer = True
/// ! answer = fits(0)
/// ```
pub(super) fn decided_by_one_try(statement: Node<'_>, out: &mut Proposals<'_>) {
    let may_be_a_test = |value: Node<'_>| match value.kind() {
        Kind::Boolean => !value.is(Role::Boolean),
        kind => kind == Kind::Unknown && value.is(Role::Call) && !value.tree.grammar.has_types(),
    };
    let (flag, value) = match (statement.expression().sides(), statement.part(0)) {
        _ if !statement.is_statement() || statement.outer_statement().is_none() => return,
        (Some((flag, value)), _) if statement.expression().operator() == "=" => {
            (Some(flag.text()), value)
        }
        (_, Some(value)) if statement.is(Role::Return) => (None, value),
        _ => return,
    };
    let dialect = out.dialect;
    let tests = [(value.text().to_owned(), true), (dialect.not(value), false)];
    for (test, outcome) in tests.into_iter().filter(|_| may_be_a_test(value)) {
        let only_then =
            |action: String| Change::replace_statement(statement, &dialect.only_if(&test, &action));
        if let Some(flag) = flag {
            out.offer(OVERWRITTEN, [only_then(dialect.assign(flag, dialect.boolean(outcome)))])
                .about(flag);
            continue;
        }
        let early = only_then(dialect.return_boolean(outcome));
        out.offer(RETURNS_EARLY, [early.clone()]);
        // With the early return gone, the function may need one at its end.
        let last = statement.function().and_then(Node::body).and_then(Node::last_part);
        if let Some(last) = last.filter(|last| !last.is(Role::Return)) {
            out.offer(
                RETURNS_EARLY,
                [early, Change::insert(Side::After, last, dialect.return_boolean(!outcome))],
            );
        }
    }
}

/// A test says yes at the last groove, before it has met the collisions after that.
///
/// ```py
///   for i in range(m):
///       n -= key[i][0]
/// -     if n == 0:
/// -         return True
/// - return False
/// + return n == 0
/// ! if n == 0: return True
/// ```
pub(super) fn yes_before_the_end(statement: Node<'_>, out: &mut Proposals<'_>) {
    let gives = |code: Node<'_>, answer| {
        code.is(Role::Return) && code.part(0).and_then(meant_boolean) == Some(answer)
    };
    let only_says_yes = statement.parts().len() == 2
        && statement
            .body()
            .is_some_and(|branch| matches!(branch.parts()[..], [only] if gives(only, true)));
    let last = statement.function().and_then(Node::body).and_then(Node::last_part);
    let Some((condition, last)) = statement.condition().zip(last.filter(|&it| gives(it, false)))
    else {
        return;
    };
    if !statement.is(Role::If) || !only_says_yes || statement.loops().next().is_none() {
        return;
    }
    // In `--left == 0` the counting has to stay.
    let (instead, test) = match condition.walk().find(|part| part.is(Role::Step)) {
        Some(step) => (
            Change::replace_statement(statement, &out.dialect.statement(step.text())),
            with_part(condition, step, step.part(0).map_or("", Node::text)),
        ),
        None => (Change::remove(statement), condition.text().to_owned()),
    };
    if condition.is_valid_at(last.start()) {
        let at_the_end = Change::replace_statement(last, &out.dialect.return_value(&test));
        out.offer(YES_TOO_SOON, [instead, at_the_end]).about(&test);
    }
}

/// A function ends without returning its result.
///
/// ```py
///   if m > n:
///       return True
/// + return False
/// ! def fits(): return m > n
/// ```
pub(super) fn missing_return(function: Node<'_>, out: &mut Proposals<'_>) {
    let (tree, dialect) = (function.tree, out.dialect);
    let compiler_would_notice = dialect.language.trials().schema.as_ref().is_some_and(|schema| {
        schema.surely_returning.is_some() || function.return_type().is_none()
    });
    let may_lack_one =
        matches!(function.role(), Role::Function | Role::Lambda) && !compiler_would_notice;
    let Some(last) = function
        .body()
        .and_then(Node::last_part)
        .filter(|last| may_lack_one && !last.is(Role::Return))
    else {
        return;
    };
    let mut locals = tree.variables_at(last.end() - 1);
    locals.retain(|local| function.contains(tree.node(local.binding)) && !local.is_counter);
    for value in dialect
        .spelling
        .false_and_true
        .into_iter()
        .chain(locals.iter().rev().map(|local| &*local.name))
    {
        out.insert(MISSING_RETURN, Side::After, last, &dialect.return_value(value)).about(value);
    }
}

/// The truth value that a constant stands for, as in `1` or `"true"`.
fn meant_boolean(value: Node<'_>) -> Option<bool> {
    match &*value.text().trim_matches(['"', '\'']).to_lowercase() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// A `return` gives a number, a string or nothing, where a truth value is meant.
///
/// ```py
/// - return 1
/// + return True
/// ! if m > n: return m == n
/// ```
pub(super) fn return_of_no_boolean(statement: Node<'_>, out: &mut Proposals<'_>) {
    if !statement.is(Role::Return) || statement.tree.grammar.has_types() {
        return;
    }
    if let Some(value) = statement.part(0) {
        // All those of the function go together, as one alone would leave it half mended.
        let returns =
            statement.function().into_iter().flat_map(Node::walk).filter(|it| it.is(Role::Return));
        let own =
            returns.filter(|it| it.function() == statement.function()).filter_map(|it| it.part(0));
        let mended =
            |it: Node<'_>| Some(Change::replace(it, out.dialect.boolean(meant_boolean(it)?)));
        let changes: Vec<Change> =
            own.filter(|it| !it.is(Role::Boolean)).filter_map(mended).collect();
        if let Some(meant) = meant_boolean(value) {
            let meant = out.dialect.boolean(meant);
            out.offer(NO_BOOLEAN, changes).quoting(value.text(), meant);
        }
    } else {
        for outcome in [false, true] {
            out.replace(WRONG_JUMP, statement, &out.dialect.return_boolean(outcome)).rarer_by(1);
        }
    }
}
