//! The wrong variable, or two things in each other's place.

use keyfit_check::diagnosis::Cause;
use keyfit_source::syntax::{Kind, Node, Role, Variable};
use keyfit_steps::Step;

use crate::change::Change;
use crate::dialect::with_part;
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::sides::sides_at;
use crate::reading::sums::{Sum, is_sum};
use crate::reading::{choices_at, distinct};

const VARIABLE: &Purpose = &Purpose::new(
    "The wrong variable is used: {old} should be {new}.",
    "변수를 잘못 썼습니다: {old} → {new}",
);
const SWAPPED: &Purpose = &Purpose::new(
    "{old} and {new} are in each other's place.",
    "자리가 서로 바뀌었습니다: {old}, {new}",
);
const SHADOWED: &Purpose = &Purpose::new(
    "This makes a new {old}, and the outer one never gets the value.",
    "{old} 변수를 새로 만들어서 이름이 같은 바깥 변수에는 값이 들어가지 않습니다.",
)
.with(Effect::Supplies(Step::Turn));
const SEPARATOR: &Purpose = &Purpose::new(
    "Row and column run together, so two cells can get the same name.",
    "행과 열이 구분되지 않아 서로 다른 칸이 같은 값이 됩니다.",
)
.sure_after(|finding| matches!(finding.cause, Some(Cause::JoinsCoordinates(_))));

/// Whether either can stand where the other does.
fn are_alike(one: &Variable, other: &Variable, has_types: bool) -> bool {
    let types = one.written_type.as_ref().zip(other.written_type.as_ref());
    match (one.kind, other.kind) {
        (Kind::List | Kind::Unknown, _) if has_types => {
            types.is_some_and(|(one, other)| one == other)
        }
        (Kind::Grid, Kind::Grid) => types.is_none_or(|(one, other)| one == other),
        (Kind::Number, Kind::Number) => one.is_plain_number() == other.is_plain_number(),
        (one, other) if one == other => true,
        (Kind::Unknown, _)
        | (_, Kind::Unknown)
        | (Kind::Grid, Kind::List)
        | (Kind::List, Kind::Grid) => !has_types,
        _ => false,
    }
}

/// Whether writing `other` for `name` gives something like `n - n`.
fn would_cancel(name: Node<'_>, other: &str) -> bool {
    let Some(whole) = name.ancestors().take_while(|&outer| is_sum(outer)).last() else {
        return false;
    };
    let terms = Sum::of(whole).terms;
    let sign_of =
        |text: &str| terms.iter().find(|term| term.text == text).map(|term| term.is_negative);
    sign_of(name.text()).zip(sign_of(other)).is_some_and(|(sign, others)| sign != others)
}

/// The variables that could be written in place of `name`.
fn stand_ins(name: Node<'_>) -> Vec<&Variable> {
    let has_types = name.tree.grammar.has_types();
    let is_declared_here = name.is_binding() && (has_types || !name.is_in(Role::Assignment));
    if !name.is(Role::Name) || is_declared_here {
        return Vec::new();
    }
    let mut others = choices_at(name);
    others.retain(|other| {
        name.variable().map_or(!has_types, |variable| are_alike(variable, other, has_types))
            && !(name.is_target() && other.is_constant)
            && !would_cancel(name, &other.name)
    });
    others
}

/// The side of the key stands for that of the lock, or the other way round.
///
/// ```py
/// - for top in range(1 - m, m):
/// + for top in range(1 - m, n):
///       pass
/// ! turns = 4
/// ! last = turns - 1
/// ```
pub(super) fn other_side(name: Node<'_>, out: &mut Proposals<'_>) {
    let is_a_name =
        name.is(Role::Name) && name.is_number() && !name.is_target() && !name.is_binding();
    let is_a_side = (is_a_name && out.dialect.names_of_sides.contains(name.text()))
        || (name.measured().is_some() && !name.is_callee());
    for side in if is_a_side { sides_at(name, out.dialect) } else { Vec::new() } {
        if !would_cancel(name, &side)
            && name
                .statement()
                .is_none_or(|it| !it.names().any(|it| it.is_binding() && it.text() == side))
        {
            out.replace(VARIABLE, name, &side).rarer_if(!is_a_name);
        }
    }
}

/// Any other variable is used for one like it.
///
/// ```py
///   for i in range(m):
///       for j in range(m):
/// -         lock[i][i] += key[i][j]
/// +         lock[i][j] += key[i][j]
/// ! for _ in range(4): pass
/// ```
pub(super) fn wrong_variable(name: Node<'_>, out: &mut Proposals<'_>) {
    for other in stand_ins(name) {
        let has_same_job = |number: &Variable| {
            (number.is_counter, number.is_parameter) == (other.is_counter, other.is_parameter)
        };
        let unlikeness = match name.variable() {
            None => 1,
            Some(_) if other.kind == Kind::Unknown && other.is_counter => 1,
            Some(variable) if variable.kind != other.kind => 3,
            Some(variable) if variable.kind == Kind::Number && !has_same_job(variable) => 2,
            Some(_) => 0,
        };
        out.replace(VARIABLE, name, &other.name).rarer_by(unlikeness);
    }
}

/// One field of an object is read for another.
///
/// ```py
///   point = first_bump(key)
/// - cell = lock[point.row][point.row]
/// + cell = lock[point.row][point.col]
///   left = point.col
/// ! rows = key.copy() + key.reverse()
/// ```
pub(super) fn wrong_field(member: Node<'_>, out: &mut Proposals<'_>) {
    let is_field =
        |node: &Node<'_>| node.is(Role::Member) && !node.is_callee() && node.measured().is_none();
    let Some((owner, label)) = member.receiver().zip(member.label()).filter(|_| is_field(&member))
    else {
        return;
    };
    let type_of = |owner: Node<'_>| owner.variable()?.written_type.clone();
    let is_like_owner = |other: Node<'_>| {
        other.text() == owner.text()
            || (type_of(other).is_some() && type_of(other) == type_of(owner))
    };
    let fields = member
        .tree
        .nodes()
        .filter(is_field)
        .filter(|field| field.receiver().is_some_and(is_like_owner));
    for other in distinct(fields.filter_map(Node::label)) {
        out.replace(VARIABLE, member, &with_part(member, label, other.text()));
    }
}

/// Two subscripts, arguments, items or operands are in each other's place.
///
/// ```py
/// - lock[0][1] += key[1][0]
/// + lock[0][1] += key[0][1]
/// ! side = m + n
/// ```
pub(super) fn swapped_parts(node: Node<'_>, out: &mut Proposals<'_>) {
    let has_types = node.tree.grammar.has_types();
    let mut parts = node.parts();
    let is_rarer = match node.role() {
        Role::Subscript => {
            parts = node.as_cell().map_or(Vec::new(), |(_, row, col)| vec![row, col]);
            false
        }
        Role::Arguments => false,
        Role::Binary if node.is_operation(&["-", "/", "//", "%", "<<", ">>"]) => false,
        Role::Sequence if parts.len() <= 4 => true,
        Role::Pattern if !has_types => true,
        Role::Ternary => true,
        Role::Assignment
            if node.operator() == "=" && parts.iter().all(|side| side.is(Role::Subscript)) =>
        {
            true
        }
        _ => return,
    };
    parts.retain(|part| Some(part.bare()) != node.condition());
    for (position, &first) in parts.iter().enumerate() {
        for &second in parts[position + 1..]
            .iter()
            .filter(|second| !has_types || second.kind() == first.kind())
        {
            let changes =
                [Change::replace(first, second.text()), Change::replace(second, first.text())];
            out.offer(SWAPPED, changes).quoting(first.text(), second.text()).rarer_if(is_rarer);
        }
    }
}

/// A declaration makes a new variable, where the outer one of that name should get the value.
///
/// ```js
///   let turned = key;
///   for (let turn = 0; turn < 4; turn++) {
/// -     let turned = rotate(key);
/// +     turned = rotate(key);
///   }
/// ! let turned = key;
/// ```
pub(super) fn declared_again(statement: Node<'_>, out: &mut Proposals<'_>) {
    if !statement.is(Role::Declaration) || !statement.is_statement() {
        return;
    }
    let names: Vec<Node<'_>> = statement
        .names()
        .filter(|name| name.is_binding() && name.statement() == Some(statement))
        .collect();
    let hiding =
        names.iter().find(|name| name.hidden_variable().is_some_and(|outer| !outer.is_constant));
    let assignment = |name: &Node<'_>| {
        let value = name.first_value().filter(|value| !value.is(Role::Arguments))?;
        Some(out.dialect.assign(name.text(), value.text()))
    };
    if let Some((name, assignments)) =
        hiding.zip(names.iter().map(assignment).collect::<Option<Vec<_>>>())
    {
        out.offer(SHADOWED, [Change::replace_statement(statement, &assignments.join("\n"))])
            .about(name.text());
    }
}

/// Row and column are joined into one string with nothing between, so (1, 10) is also (11, 0).
///
/// ```py
/// - name = str(m) + str(n)
/// + name = str(m) + "," + str(n)
/// ! name = str(m) + "," + str(n)
/// ```
pub(super) fn joined_coordinates(node: Node<'_>, out: &mut Proposals<'_>) {
    if let Some((left, right)) = node.sides().filter(|_| node.is_operation(&["+"])) {
        let before =
            left.sides().filter(|_| left.is_operation(&["+"])).map_or(left, |(_, last)| last);
        if before != left && matches!(before.text(), "\"\"" | "''") {
            out.replace(SEPARATOR, before, "\",\"");
        } else if left.kind() == Kind::Text && !before.is(Role::Text) && !right.is(Role::Text) {
            out.replace(
                SEPARATOR,
                node,
                &with_part(node, left, &format!("{} + \",\"", left.text())),
            );
        }
    } else if node.is(Role::Text) {
        // The places that are filled in: `{r}{c}`, `${r}${c}` or `$r$c`.
        let text = node.text();
        let second = text
            .find("}{")
            .map(|end| end + 1)
            .or(text.match_indices('$').nth(1).map(|(start, _)| start));
        if let Some(second) = second.filter(|_| !text.contains(',')) {
            out.replace(SEPARATOR, node, &format!("{},{}", &text[..second], &text[second..]));
        }
    }
}
