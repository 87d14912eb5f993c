//! A test that is missing: of a range, of a collision, or for a lock without grooves.

use super::bounds::sides_at;
use super::{Proposals, changes_variable, distinct};
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::{Change, Side};
use crate::fix::dialect::grouped;
use crate::fix::syntax::{Kind, Node, Role};

pub(super) fn propose(out: &mut Proposals<'_>) {
    for node in out.nodes() {
        let is_upper_test = node.is_operation(&["<", "<="]) && node.sides().is_some();
        if is_upper_test && out.tree.language == Language::Python {
            out.replace(
                Slip::MissingRangeCheck,
                19,
                node,
                &out.dialect.compare("0", "<=", node.text()),
            );
        }
        if let Some(condition) = node.condition().filter(|_| !node.is_loop()) {
            range_check_in_condition(out, node, condition);
            further_condition(out, condition);
        } else if let Some(value) =
            node.part(0).filter(|value| node.is(Role::Return) && value.kind() == Kind::Boolean)
        {
            range_check_in_condition(out, node, value);
            further_condition(out, value);
        }
    }
    for statement in out
        .statements()
        .into_iter()
        .filter(|statement| !statement.is_loop() && statement.outer_statement().is_some())
    {
        range_check_before(out, statement);
        rejection_before(out, statement);
        groove_beside_the_key(out, statement);
    }
    lock_without_grooves(out);
}

/// `condition`, joined to a new test by `and` or `or`.
fn joined(condition: Node<'_>, joint: &str, test: &str, is_first: bool) -> String {
    let needs_parentheses = condition.is_logical() && condition.operator() != joint.trim();
    let old = if needs_parentheses {
        format!("({})", condition.text())
    } else {
        condition.text().to_owned()
    };
    if is_first { format!("{test}{joint}{old}") } else { format!("{old}{joint}{test}") }
}

/// The row and the column of each cell within `scope` that can be computed at `offset`.
fn indices_within<'t>(scope: &[Node<'t>], offset: usize) -> Vec<Vec<Node<'t>>> {
    let cells =
        distinct(scope.iter().flat_map(|node| node.walk()).filter(|node| node.is(Role::Subscript)));
    let outermost =
        cells.into_iter().filter(|cell| !(cell.is_in(Role::Subscript) && cell.is_first_part()));
    let indices = outermost.map(|cell| {
        cell.as_cell()
            .map_or_else(|| cell.part(1).into_iter().collect(), |(_, row, col)| vec![row, col])
    });
    let is_usable = |index: &Node<'_>| {
        index.is_number() && index.literal().is_none() && index.is_valid_at(offset)
    };
    indices.filter(|indices| indices.iter().all(is_usable)).collect()
}

/// Tests that all of `indices` are in range, or under `is_outside` that one isn't. Each has a cost.
fn range_tests(out: &Proposals<'_>, indices: &[Node<'_>], is_outside: bool) -> Vec<(String, u32)> {
    let dialect = out.dialect;
    let (joint, low, high) =
        if is_outside { (dialect.or(), "<", ">=") } else { (dialect.and(), ">=", "<") };
    let each = |test: &dyn Fn(&str) -> String| {
        indices.iter().map(|index| test(index.text())).collect::<Vec<_>>().join(joint)
    };
    let lower = each(&|index| dialect.compare(index, low, "0"));
    let mut tests = vec![(lower.clone(), 0)];
    for side in sides_at(indices[0], dialect) {
        let upper = each(&|index| dialect.compare(index, high, &side));
        tests.extend([(format!("{lower}{joint}{upper}"), 4), (upper, 2)]);
    }
    tests
}

fn range_check_in_condition(out: &mut Proposals<'_>, test: Node<'_>, condition: Node<'_>) {
    // `if (outside) continue;` guards the statements after it.
    let is_exit = test.body().and_then(|block| block.last_part()).is_some_and(Node::is_jump);
    let mut scope = vec![test];
    scope.extend((1..=2).filter(|_| is_exit).filter_map(|distance| test.neighbour(distance)));
    let mut groups = indices_within(&scope, condition.start());
    // What the condition already compares may lack its other bound.
    let compared = condition
        .walk()
        .filter(|node| node.is_operation(&["<", ">="]))
        .filter_map(|test| test.part(0));
    let compared = distinct(compared.filter(|side| side.is_number() && side.literal().is_none()));
    groups.extend((!compared.is_empty()).then_some(compared));
    let singles: Vec<_> = groups.iter().flatten().map(|&index| vec![index]).collect();
    groups.extend(singles);
    for (is_outside, joint) in [(false, out.dialect.and()), (true, out.dialect.or())] {
        let suits_condition = !condition.is_logical() || condition.operator() == joint.trim();
        for indices in groups
            .iter()
            .filter(|_| suits_condition && (is_exit || !is_outside || condition.is_logical()))
        {
            for (added, cost) in range_tests(out, indices, is_outside) {
                let change = Change::replace(condition, joined(condition, joint, &added, true));
                out.add(
                    Slip::MissingRangeCheck,
                    24 + cost + 2 * (indices.len() as u32 - 1),
                    vec![change],
                    ["", &added],
                );
            }
        }
    }
}

fn range_check_before(out: &mut Proposals<'_>, statement: Node<'_>) {
    if statement.loops().next().is_none() {
        return;
    }
    let header = statement.condition().unwrap_or(statement);
    for indices in indices_within(&[header], statement.start()) {
        if indices.iter().all(|index| index.variable().is_some_and(|own| own.is_counter)) {
            continue;
        }
        for (test, cost) in range_tests(out, &indices, true) {
            let guard = out.dialect.only_if(&test, &out.dialect.statement("continue"));
            out.add(
                Slip::MissingRangeCheck,
                30 + cost,
                vec![Change::insert(Side::Before, statement, guard)],
                ["", &test],
            );
        }
    }
}

/// The cells that the function of `node` reads, and that can be read at `node`.
fn cells_near(node: Node<'_>) -> Vec<Node<'_>> {
    let within_function = node.function().into_iter().flat_map(Node::walk);
    distinct(within_function.filter(|cell| {
        cell.as_cell().is_some() && cell.is_number() && cell.is_valid_at(node.start())
    }))
}

/// A flag, a count or a cell that the condition should also look at.
fn further_condition(out: &mut Proposals<'_>, condition: Node<'_>) {
    let (dialect, Some(function)) = (out.dialect, condition.function()) else { return };
    let visible = out.tree.variables_at(condition.start());
    let unused = || visible.iter().filter(|own| !own.is_counter && !condition.mentions(&own.name));
    let mut tests = Vec::new();
    for own in unused().filter(|own| changes_variable(function, &own.name)) {
        match own.kind {
            Kind::Boolean if dialect.language == Language::Python => {
                tests.extend([own.name.clone(), format!("not {}", own.name)])
            }
            Kind::Boolean => tests.extend([own.name.clone(), format!("!{}", own.name)]),
            Kind::Number => {
                let totals = unused()
                    .filter(|other| other.kind == Kind::Number && other.name != own.name)
                    .map(|other| &*other.name);
                tests.extend(
                    totals.chain(["0"]).map(|total| dialect.compare(&own.name, "==", total)),
                );
            }
            _ => {}
        }
    }
    for cell in cells_near(condition) {
        tests.extend(["1", "0"].map(|value| dialect.compare(cell.text(), "==", value)));
    }
    for test in tests {
        let new = if condition.is(Role::Boolean) {
            test.clone()
        } else {
            joined(condition, dialect.and(), &test, false)
        };
        out.add(Slip::MissingCondition, 27, vec![Change::replace(condition, new)], ["", &test]);
    }
}

/// The ways in which a statement here could say that the placement doesn't fit.
pub(super) fn rejections(out: &Proposals<'_>, statement: Node<'_>) -> Vec<String> {
    let dialect = out.dialect;
    let mut ways = Vec::new();
    match statement
        .function()
        .filter(|function| function.function_name() != Some("solution"))
        .map(Node::kind_returned)
    {
        Some(Kind::Boolean) => ways.push(dialect.return_value(dialect.boolean(false))),
        Some(Kind::Number) => ways.push(dialect.return_value("-1")),
        _ => {}
    }
    for flag in out
        .tree
        .variables_at(statement.start())
        .iter()
        .filter(|own| own.kind == Kind::Boolean && !own.is_constant)
    {
        let starts_true = flag
            .first_value
            .is_some_and(|value| out.tree.node(value).text() == dialect.boolean(true));
        ways.push(dialect.assign(&flag.name, dialect.boolean(!starts_true)));
    }
    // A count of filled grooves that can no longer come out right.
    if statement.is(Role::Break)
        && let Some(scan) = statement.loops().next()
    {
        let counts = out
            .tree
            .variables_at(scan.start())
            .into_iter()
            .filter(|own| own.kind == Kind::Number && changes_variable(scan, &own.name));
        ways.extend(
            counts
                .filter(|_| ways.is_empty())
                .map(|count| dialect.assign(&count.name, "-1"))
                .collect::<Vec<_>>(),
        );
    }
    ways
}

/// The lock's cells that the key doesn't cover are skipped, although a groove there is a flaw.
fn groove_beside_the_key(out: &mut Proposals<'_>, test: Node<'_>) {
    let dialect = out.dialect;
    let Some(condition) = test.condition().filter(|condition| {
        test.is(Role::If) && condition.walk().any(|inner| inner.is_operation(&["<", ">="]))
    }) else {
        return;
    };
    let skips = test.body().and_then(Node::last_part).is_some_and(|last| last.is(Role::Continue));
    let is_beside = if skips { grouped(condition) } else { dialect.not(condition) };
    for cell in cells_near(test) {
        let test_of_cell =
            format!("{is_beside}{}{}", dialect.and(), dialect.compare(cell.text(), "==", "0"));
        for rejection in rejections(out, test) {
            let change =
                Change::insert(Side::Before, test, dialect.only_if(&test_of_cell, &rejection));
            out.add(Slip::MissingRejection, 31, vec![change], ["", ""]);
        }
    }
}

/// Nothing rejects a collision, or an unfilled groove.
fn rejection_before(out: &mut Proposals<'_>, statement: Node<'_>) {
    let dialect = out.dialect;
    let header = statement.condition().unwrap_or(statement);
    if !header.walk().any(|node| node.as_cell().is_some())
        && !statement.expression().is(Role::Step)
        && !statement.expression().is(Role::Assignment)
    {
        return;
    }
    let cells = cells_near(statement);
    for value in ["1", "0"] {
        let is = |cell: &Node<'_>| dialect.compare(cell.text(), "==", value);
        let mut tests: Vec<String> = cells.iter().map(is).collect();
        tests.extend(
            cells
                .windows(2)
                .map(|pair| format!("{}{}{}", is(&pair[0]), dialect.and(), is(&pair[1]))),
        );
        for test in tests {
            for rejection in rejections(out, statement) {
                let change =
                    Change::insert(Side::Before, statement, dialect.only_if(&test, &rejection));
                out.add(Slip::MissingRejection, 28, vec![change], ["", &test]);
            }
        }
    }
}

/// `if not holes: return True`, as soon as the grooves have been gathered or counted.
fn lock_without_grooves(out: &mut Proposals<'_>) {
    let Some(body) = out.tree.function_named("solution").and_then(Node::body) else { return };
    let dialect = out.dialect;
    let opens = dialect.return_value(dialect.boolean(true));
    for statement in body.parts() {
        let Some(next) = statement.neighbour(1) else { continue };
        for own in out.tree.variables_at(next.start()).into_iter().filter(|own| !own.is_parameter) {
            let is_declared_here = statement.contains(out.tree.node(own.binding));
            if !is_declared_here && !changes_variable(statement, &own.name) {
                continue;
            }
            let name = &own.name;
            let first_value = own.first_value.map(|value| out.tree.node(value).text());
            let test = match (own.kind, dialect.language) {
                (Kind::Number, _) if is_declared_here => dialect.compare(name, "==", "0"),
                (Kind::Number, _) => dialect.compare(name, "==", first_value.unwrap_or("0")),
                (Kind::Boolean | Kind::Text, _) => continue,
                (_, Language::Python) => format!("not {name}"),
                (_, Language::JavaScript)
                    if first_value.is_some_and(|value| value.contains("Set")) =>
                {
                    format!("{name}.size === 0")
                }
                (_, Language::JavaScript) => format!("{name}.length === 0"),
                (Kind::List, Language::Cpp) => format!("{name}.empty()"),
                (Kind::List, _) => format!("{name}.isEmpty()"),
                _ => continue,
            };
            // After the rest of the set-up, and before the first use.
            let is_set_up = |later: &Node<'_>| {
                matches!(later.expression().role(), Role::Assignment | Role::Declaration)
                    && !later.mentions(name)
            };
            let last = (1..)
                .map_while(|distance| statement.neighbour(distance))
                .take_while(is_set_up)
                .last();
            let change = Change::insert(
                Side::After,
                last.unwrap_or(statement),
                dialect.only_if(&test, &opens),
            );
            out.add(Slip::NoGrooves, 26, vec![change], ["", &test]);
        }
    }
}
