//! The wrong variable, or two things in each other's place.

use keyfit_source::syntax::{Kind, Node, Role, Variable};

use crate::change::Change;
use crate::dialect::with_part;
use crate::proposals::Proposals;
use crate::reading::sides::sides_at;
use crate::reading::sums::{Sum, fitted, is_sum};
use crate::reading::{choices_at, distinct, helpers_like, slip_at};
use crate::slip::Slip;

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
/// ```
pub(super) fn other_side(name: Node<'_>, out: &mut Proposals<'_>) {
    let others = stand_ins(name);
    let sides = if others.is_empty() { Vec::new() } else { sides_at(name, out.dialect) };
    if sides.iter().any(|side| side == name.text()) {
        for other in others.iter().filter(|other| sides.contains(&other.name)) {
            out.replace(Slip::Variable, name, &other.name);
        }
    }
}

/// Any other variable is used for one like it, or a name is misspelt.
///
/// ```py
///   for i in range(m):
///       for j in range(m):
/// -         lock[i][i] += key[i][j]
/// +         lock[i][j] += key[i][j]
/// ```
pub(super) fn wrong_variable(name: Node<'_>, out: &mut Proposals<'_>) {
    for other in stand_ins(name) {
        let has_same_job = |number: &Variable| {
            (number.is_counter, number.is_parameter) == (other.is_counter, other.is_parameter)
        };
        let unlikeness = match name.variable() {
            None => 1,
            Some(variable) if variable.kind != other.kind => 3,
            Some(variable) if variable.kind == Kind::Number && !has_same_job(variable) => 2,
            Some(_) => 0,
        };
        out.replace(Slip::Variable, name, &other.name).rarer_by(unlikeness);
    }
}

/// One of the learner's helpers is called for another.
///
/// ```py
///   def put(key): pass
///   def lift(key): pass
/// - put(key)
/// + lift(key)
/// ```
pub(super) fn wrong_function(call: Node<'_>, out: &mut Proposals<'_>) {
    let Some(label) = call.label() else { return };
    for other in helpers_like(call) {
        out.replace(Slip::Variable, label, other);
    }
}

/// One field of an object is read for another.
///
/// ```py
///   point = first_bump(key)
/// - cell = lock[point.row][point.row]
/// + cell = lock[point.row][point.col]
///   left = point.col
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
        out.replace(Slip::Variable, member, &with_part(member, label, other.text()));
    }
}

/// The 3 of the contest's example, another number, or the wrong length stands where a side belongs.
///
/// ```py
/// - last = key[2]
/// + last = key[m - 1]
/// ```
pub(super) fn constant_for_side(node: Node<'_>, out: &mut Proposals<'_>) {
    let is_length = node.measured().is_some() && !node.is_callee();
    let is_constant = node.literal().is_some_and(|value| value >= 2);
    let is_read = node.is(Role::Name) && !node.is_target() && !node.is_binding();
    let is_fixed_number =
        is_read && node.is_number() && !node.variable().is_some_and(|variable| variable.is_counter);
    if !is_length && !is_constant && !is_fixed_number {
        return;
    }
    for side in sides_at(node, out.dialect).into_iter().filter(|side| !would_cancel(node, side)) {
        out.replace(slip_at(node), node, &side).rarer_if(is_constant);
        if node.literal() == Some(2) {
            let last = out.dialect.arithmetic(&format!("{side} - 1"));
            out.replace(slip_at(node), node, &fitted(node, &last)).rarer_by(1);
        }
    }
}

/// Two subscripts, arguments, items or operands are in each other's place.
///
/// ```py
/// - lock[0][1] += key[1][0]
/// + lock[0][1] += key[0][1]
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
            out.offer(Slip::Swapped, changes)
                .quoting(first.text(), second.text())
                .rarer_if(is_rarer);
        }
    }
}

/// Two variables are mixed up throughout a statement, one side of it, or one cell.
///
/// ```py
///   for i in range(m):
///       for j in range(m):
/// -         lock[i][m - 1 - j] = key[i][j]
/// +         lock[j][m - 1 - i] = key[i][j]
/// ```
pub(super) fn swapped_names(scope: Node<'_>, out: &mut Proposals<'_>) {
    let is_a_side = scope.is_in(Role::Assignment) || scope.is_in(Role::Declarator);
    if scope.statement().is_none()
        || !(scope.is_statement() || is_a_side || scope.as_cell().is_some())
    {
        return;
    }
    let uses: Vec<Node<'_>> = scope
        .names()
        .filter(|name| name.statement() == scope.statement() && !name.is_binding())
        .collect();
    let mut variables: Vec<&Variable> =
        distinct(uses.clone()).into_iter().filter_map(Node::variable).collect();
    variables.retain(|variable| matches!(variable.kind, Kind::Number | Kind::Grid));
    for (position, first) in variables.iter().enumerate() {
        let later = variables[position + 1..].iter();
        for second in later
            .filter(|second| (second.kind, second.is_counter) == (first.kind, first.is_counter))
        {
            let swap = |&name: &Node<'_>| match name.text() {
                text if text == first.name => Some(Change::replace(name, &second.name)),
                text if text == second.name => Some(Change::replace(name, &first.name)),
                _ => None,
            };
            out.offer(Slip::Swapped, uses.iter().filter_map(swap))
                .quoting(&first.name, &second.name);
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
        out.offer(Slip::Shadowed, [Change::replace_statement(statement, &assignments.join("\n"))])
            .about(name.text());
    }
}

/// Row and column are joined into one string with nothing between, so (1, 10) is also (11, 0).
///
/// ```py
/// - name = str(m) + str(n)
/// + name = str(m) + "," + str(n)
/// ```
pub(super) fn joined_coordinates(node: Node<'_>, out: &mut Proposals<'_>) {
    if let Some((left, right)) = node.sides().filter(|_| node.is_operation(&["+"])) {
        let before =
            left.sides().filter(|_| left.is_operation(&["+"])).map_or(left, |(_, last)| last);
        if before != left && matches!(before.text(), "\"\"" | "''") {
            out.replace(Slip::Separator, before, "\",\"");
        } else if left.kind() == Kind::Text && !before.is(Role::Text) && !right.is(Role::Text) {
            out.replace(
                Slip::Separator,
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
            out.replace(Slip::Separator, node, &format!("{},{}", &text[..second], &text[second..]));
        }
    }
}
