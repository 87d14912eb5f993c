//! Slips that come from how one language works.

use super::bounds::measured;
use super::numbers::is_callee;
use super::{Proposals, changes_variable, with_part};
use crate::Language::{Cpp, Java, JavaScript, Kotlin, Python};
use crate::fix::Slip;
use crate::fix::change::{Change, Side};
use crate::fix::syntax::{Fence, Kind, Node, Role, Variable};

/// The side of a board with room for any key on both sides of any lock.
const LARGE_ENOUGH: i64 = 60;

pub(super) fn propose(out: &mut Proposals<'_>) {
    for node in out.nodes() {
        joined_without_separator(out, node);
        too_small(out, node);
        // `if (…);` ends before the statement that it was meant to guard.
        if node.is(Role::Block(Fence::None))
            && node.text() == ";"
            && let Some(next) = node.statement().and_then(|statement| statement.neighbour(1))
        {
            let change = Change::Replace {
                start: node.start(),
                end: next.end(),
                text: out.tree.text[node.end()..next.end()].to_owned(),
            };
            out.add(Slip::ExtraStatement, 10, vec![change], [";", ""]);
        }
        if node.is(Role::Name) && node.is_binding() {
            hides_another(out, node);
        }
        match out.tree.language {
            Python => in_python(out, node),
            JavaScript => in_javascript(out, node),
            Cpp => in_cpp(out, node),
            Java | Kotlin => compared_by_identity(out, node),
        }
    }
    printing(out);
}

pub(super) fn is_print(node: Node<'_>) -> bool {
    let is_call = node.is(Role::Call)
        && node.has_label(&["print", "println", "printf", "pprint", "puts", "log", "table"]);
    let is_stream = node.is_operation(&["<<"])
        && ["cout", "cerr"]
            .iter()
            .any(|name| node.text().trim_start_matches("std::").starts_with(name));
    is_call || is_stream
}

/// Takes out every debug print, with the loops that hold nothing else.
fn printing(out: &mut Proposals<'_>) {
    fn only_prints(statement: Node<'_>) -> bool {
        let inner =
            statement.body().filter(|_| statement.is_loop()).map(Node::parts).unwrap_or_default();
        is_print(statement.expression())
            || (!inner.is_empty() && inner.into_iter().all(only_prints))
    }
    let is_outermost = |statement: &Node<'_>| {
        only_prints(*statement) && !statement.outer_statement().is_some_and(only_prints)
    };
    let changes: Vec<Change> =
        out.statements().into_iter().filter(is_outermost).map(Change::remove).collect();
    if !changes.is_empty() {
        out.add(Slip::Printing, 38, changes, ["", ""]);
    }
}

/// `str(r) + str(c)`, `"" + r + c`, `f"{r}{c}"`, and `r * 10 + c`.
fn joined_without_separator(out: &mut Proposals<'_>, node: Node<'_>) {
    let is_converted = |side: Node<'_>| {
        side.is(Role::Call)
            && side.has_label(&["str", "String", "toString", "to_string", "valueOf"])
    };
    if let Some((left, right)) = node.sides().filter(|_| node.is_operation(&["+"])) {
        let last_of_left =
            left.sides().filter(|_| left.is_operation(&["+"])).map_or(left, |(_, last)| last);
        let is_text = left.kind() == Kind::Text || is_converted(last_of_left);
        if is_text && !last_of_left.is(Role::Text) && !right.is(Role::Text) {
            out.add(
                Slip::Separator,
                18,
                vec![Change::replace(
                    node,
                    with_part(node, left, &format!("{} + \",\"", left.text())),
                )],
                ["", ""],
            );
        } else if last_of_left != left && matches!(last_of_left.text(), "\"\"" | "''") {
            out.add(Slip::Separator, 18, vec![Change::replace(last_of_left, "\",\"")], ["", ""]);
        }
    } else if node.is(Role::Text) {
        let mut separated = node.text().replace("}{", "},{").replace("}$", "},$");
        if let Some((second, _)) = separated
            .match_indices('$')
            .nth(1)
            .filter(|_| out.tree.language == Kotlin && !separated.contains(','))
        {
            separated.insert(second, ',');
        }
        if separated != node.text() {
            out.add(Slip::Separator, 18, vec![Change::replace(node, separated)], ["", ""]);
        }
    } else if node.literal() == Some(10)
        && node.parent().is_some_and(|parent| parent.is_operation(&["*", "/", "//", "%"]))
    {
        out.add(Slip::Separator, 18, vec![Change::replace(node, "100")], ["10", "100"]);
    }
}

/// A fixed size that the largest inputs outgrow, and bits shifted out of an `int`.
fn too_small(out: &mut Proposals<'_>, node: Node<'_>) {
    let is_limit =
        |own: &Node<'_>| own.literal().is_some_and(|size| (9..LARGE_ENOUGH).contains(&size));
    let is_declaration =
        node.is(Role::Declaration) || (node.is(Role::Assignment) && node.operator() == "=");
    let limits: Vec<Node<'_>> =
        if is_declaration { node.walk().filter(is_limit).collect() } else { Vec::new() };
    if let Some(first) = limits.first() {
        let enlarged =
            limits.iter().map(|&limit| Change::replace(limit, LARGE_ENOUGH.to_string())).collect();
        out.add(Slip::TooSmall, 24, enlarged, [first.text(), &LARGE_ENOUGH.to_string()]);
    }
    if node.literal() == Some(1)
        && node.is_first_part()
        && node.parent().is_some_and(|parent| parent.is_operation(&["<<"]))
    {
        match out.tree.language {
            Java => out.replace(Slip::TooSmall, 20, node, "1L"),
            Cpp => out.replace(Slip::TooSmall, 20, node, "1LL"),
            _ => {}
        }
    }
}

/// A new variable where an outer one of the same name was meant, or the other way round.
fn hides_another(out: &mut Proposals<'_>, name: Node<'_>) {
    let Some(own) = name.variable().filter(|own| !own.is_parameter) else { return };
    let is_outer = |other: &&Variable| {
        other.name == own.name
            && other.binding != own.binding
            && other.scope.contains(&name.start())
    };
    let Some(outer) = out.tree.variables().iter().find(is_outer) else { return };
    let Some(statement) = name.statement() else { return };
    if own.is_counter && outer.is_counter && !out.tree.language.is_compiled() {
        let fresh = out.fresh_name(name.text());
        let renamed = statement
            .names()
            .filter(|each| each.text() == own.name)
            .map(|each| Change::replace(each, &fresh));
        out.add(Slip::SharedCounter, 16, renamed.collect(), [name.text(), ""]);
    } else if statement.is(Role::Declaration) && !outer.is_constant {
        let assignments = statement
            .names()
            .filter(|each| each.is_binding() && each.statement() == Some(statement))
            .map(|each| {
                Some(out.dialect.assign(
                    each.text(),
                    each.first_value().filter(|value| !value.is(Role::Arguments))?.text(),
                ))
            });
        if let Some(assignments) = assignments.collect::<Option<Vec<String>>>() {
            out.add(
                Slip::Shadowed,
                12,
                vec![Change::replace_statement(statement, &assignments.join("\n"))],
                [name.text(), ""],
            );
        }
    } else if out.tree.language == Python && !own.is_counter {
        let Some(first) = name.function().and_then(Node::body).and_then(|body| body.part(0)) else {
            return;
        };
        let keyword =
            if out.tree.node(outer.binding).function().is_some() { "nonlocal" } else { "global" };
        out.add(
            Slip::Shadowed,
            14,
            vec![Change::insert(Side::Before, first, format!("{keyword} {}", own.name))],
            [name.text(), ""],
        );
    }
}

fn in_python(out: &mut Proposals<'_>, node: Node<'_>) {
    let is_lazy =
        node.is(Role::Call) && node.has_label(&["zip", "map", "filter", "reversed", "product"]);
    let is_kept = node.parent().is_some_and(|parent| {
        matches!(parent.role(), Role::Assignment | Role::Return | Role::Comprehension)
            || parent.parent().is_some_and(|call| call.has_label(&["append"]))
    });
    if is_lazy && is_kept {
        out.replace(Slip::Iterator, 12, node, &format!("list({})", node.text()));
    } else if node.is(Role::Comprehension) && node.text().starts_with('(') && is_kept {
        out.replace(
            Slip::Iterator,
            12,
            node,
            &format!("[{}]", &node.text()[1..node.text().len() - 1]),
        );
    }
    // `zip` gives tuples, which can't be assigned to and never equal a list.
    if let [rows] = node.arguments()[..]
        && node.is(Role::Call)
        && node.has_label(&["list"])
        && rows.has_label(&["zip"])
    {
        out.replace(Slip::Identity, 22, node, &format!("[list(row) for row in {}]", rows.text()));
    }
    // `key = turned` in a function changes only its own name for the caller's list.
    if node.is(Role::Name)
        && node.is_target()
        && node.is_in(Role::Assignment)
        && node.variable().is_some_and(|own| own.is_parameter && own.kind != Kind::Number)
    {
        out.add(
            Slip::ChangesCopy,
            20,
            vec![Change::replace(node, format!("{}[:]", node.text()))],
            [node.text(), ""],
        );
    }
}

fn in_javascript(out: &mut Proposals<'_>, node: Node<'_>) {
    if let Some(keyword) = node.token(&["in", "of"]).filter(|_| node.is(Role::EachLoop)) {
        out.replace(Slip::Operator, 12, keyword, if keyword.text() == "in" { "of" } else { "in" });
    }
    let start =
        node.part(0).filter(|start| node.is(Role::CountingLoop) && start.is(Role::Assignment));
    if let Some(counter) = start.and_then(|start| start.part(0)) {
        out.add(
            Slip::SharedCounter,
            12,
            vec![Change::replace(counter, format!("let {}", counter.text()))],
            [counter.text(), ""],
        );
    }
    if node.is(Role::Subscript)
        && !node.is_target()
        && !node.is_first_part()
        && node.text().contains("?.")
    {
        let is_alone = !node.is_in(Role::Binary);
        out.replace(
            Slip::Undefined,
            14,
            node,
            &if is_alone {
                format!("{} ?? 0", node.text())
            } else {
                format!("({} ?? 0)", node.text())
            },
        );
    }
    if let Some((left, right)) =
        node.sides().filter(|_| node.is_operation(&["==", "===", "!=", "!=="]))
        && [left, right]
            .iter()
            .all(|side| !side.is_number() && !matches!(side.kind(), Kind::Boolean | Kind::Text))
    {
        out.replace(
            Slip::Identity,
            18,
            node,
            &format!("String({}) {} String({})", left.text(), node.operator(), right.text()),
        );
    }
    if node.is(Role::Call)
        && node.has_label(&["Array"])
        && !node.parent().is_some_and(|outer| outer.has_label(&["fill"]))
    {
        out.add(
            Slip::NotReset,
            14,
            vec![Change::replace(node, format!("{}.fill(0)", node.text()))],
            ["", node.text()],
        );
    }
    if node.is(Role::Call) && node.has_label(&["sort"]) && node.text().ends_with("()") {
        out.replace(
            Slip::Comparison,
            16,
            node,
            &format!("{}(a, b) => a - b)", &node.text()[..node.text().len() - 1]),
        );
    }
    let returns_inside = |statement: Node<'_>| {
        statement.walk().any(|inner| inner.is(Role::Return) && inner.part(0).is_some())
    };
    if node.is_statement() && node.expression().has_label(&["forEach"]) && returns_inside(node) {
        let as_loops: Option<Vec<Vec<Change>>> = node
            .walk()
            .filter(|own| {
                own.is_statement()
                    && own.expression().has_label(&["forEach"])
                    && returns_inside(*own)
            })
            .map(as_a_loop)
            .collect();
        if let Some(changes) = as_loops {
            out.add(Slip::CallbackReturn, 14, changes.concat(), ["", ""]);
        }
    }
}

/// `rows.forEach((row, i) => { … });` as `for (const [i, row] of rows.entries()) { … }`.
fn as_a_loop(statement: Node<'_>) -> Option<Vec<Change>> {
    let call = statement.expression();
    let (list, body) = (call.receiver()?.text(), call.body()?);
    let header = match call.arguments().first()?.parameters()[..] {
        [item] => format!("for (const {} of {list}) ", item.name),
        [item, index] => {
            format!("for (const [{}, {}] of {list}.entries()) ", index.name, item.name)
        }
        _ => return None,
    };
    let mut changes = vec![
        Change::Replace { start: statement.start(), end: body.start(), text: header },
        Change::Replace { start: body.end(), end: statement.end(), text: String::new() },
    ];
    // A bare `return` meant "on to the next item".
    let is_own =
        |inner: &Node<'_>| inner.ancestors().find(|outer| outer.is(Role::Lambda)) == body.parent();
    let skips = body
        .walk()
        .filter(|inner| inner.is(Role::Return) && inner.part(0).is_none())
        .filter(is_own);
    changes
        .extend(skips.map(|skip| Change::replace(skip, skip.text().replace("return", "continue"))));
    Some(changes)
}

fn in_cpp(out: &mut Proposals<'_>, node: Node<'_>) {
    if measured(node).is_some()
        && !is_callee(node)
        && node.parent().is_some_and(|parent| matches!(parent.role(), Role::Binary | Role::Unary))
    {
        out.replace(Slip::Unsigned, 14, node, &format!("(int){}", node.text()));
    }
    if let [array, _, size] = node.arguments()[..]
        && node.has_label(&["memset", "memcpy"])
    {
        out.replace(Slip::Value, 12, size, &format!("sizeof({})", array.text()));
    }
    // A local variable starts with whatever was in its memory.
    let Some(variable) = node.variable().filter(|own| {
        node.is_binding() && own.first_value.is_none() && !own.is_parameter && !own.is_counter
    }) else {
        return;
    };
    let whole = node.ancestors().take_while(|outer| outer.is(Role::Pattern)).last().unwrap_or(node);
    let start = match variable.kind {
        _ if node.function().is_none_or(|function| !changes_variable(function, node.text())) => {
            return;
        }
        _ if whole.text().ends_with(']') => "{}",
        Kind::Number => "0",
        Kind::Boolean => "false",
        _ => return,
    };
    out.add(
        Slip::NotReset,
        14,
        vec![Change::replace(whole, format!("{} = {start}", whole.text()))],
        ["", node.text()],
    );
}

/// `==` on arrays, and in Java on strings and other objects.
fn compared_by_identity(out: &mut Proposals<'_>, node: Node<'_>) {
    let Some((left, right)) = node.sides().filter(|_| node.is_operation(&["==", "!="])) else {
        return;
    };
    if left.literal().is_some() || right.literal().is_some() || right.text() == "null" {
        return;
    }
    let (first, second) = (left.text(), right.text());
    let equal = match (out.tree.language, left.kind()) {
        (_, Kind::Number | Kind::Boolean) => return,
        (Java, Kind::Grid) => format!("java.util.Arrays.deepEquals({first}, {second})"),
        (Java, Kind::List) if left.is(Role::Subscript) => {
            format!("java.util.Arrays.equals({first}, {second})")
        }
        (Java, _) => format!("{first}.equals({second})"),
        (_, Kind::Grid) => format!("{first}.contentDeepEquals({second})"),
        (_, Kind::List) if left.is(Role::Subscript) => format!("{first}.contentEquals({second})"),
        _ => return,
    };
    out.replace(
        Slip::Identity,
        14,
        node,
        &format!("{}{equal}", if node.operator() == "!=" { "!" } else { "" }),
    );
}
