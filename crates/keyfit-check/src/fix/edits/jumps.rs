//! `break`, `continue` and `return` in each other's place, or missing.

use super::Proposals;
use super::guards::rejections;
use crate::Language;
use crate::fix::Slip;
use crate::fix::change::{Change, Side};
use crate::fix::dialect::{dedented, indentation};
use crate::fix::syntax::{Kind, Node, Role};

pub(super) fn propose(out: &mut Proposals<'_>) {
    for statement in out.statements() {
        if statement.is_jump() && statement.loops().next().is_some() {
            another_jump(out, statement);
            leaving_outer_loops(out, statement);
        }
        missing_jump(out, statement);
        wrongly_attached_else(out, statement);
        if statement.is(Role::Return) && out.tree.language == Language::Kotlin {
            return_from_a_lambda(out, statement);
        }
    }
    for case in out.all(Role::Case).into_iter().filter(|_| out.tree.language != Language::Kotlin) {
        let last = case.body().and_then(Node::last_part).filter(|last| !last.is_jump());
        if let Some(last) = last.filter(|_| case.neighbour(1).is_some()) {
            out.add(
                Slip::FallsThrough,
                14,
                vec![Change::insert(Side::After, last, out.dialect.statement("break"))],
                ["", "break"],
            );
        }
    }
}

fn another_jump(out: &mut Proposals<'_>, jump: Node<'_>) {
    let dialect = out.dialect;
    let mut others = vec![dialect.statement("break")];
    // At the very end of a loop's body, `continue` would only be a way to say nothing.
    let mut up_to_the_loop = std::iter::successors(Some(jump), |inner| inner.outer_statement())
        .take_while(|own| !own.is_loop());
    if up_to_the_loop.any(|statement| statement.neighbour(1).is_some()) {
        others.push(dialect.statement("continue"));
    }
    if !jump.is(Role::Return) {
        others.extend(rejections(out, jump));
        if jump.function().is_some_and(|function| function.kind_returned() == Kind::Boolean) {
            others.push(dialect.return_value(dialect.boolean(true)));
        }
    }
    for other in others {
        let is_jump = ["return", "break", "continue"].iter().any(|word| other.starts_with(word));
        if is_jump {
            out.replace(Slip::WrongJump, 15, jump, &other);
        } else {
            out.add(
                Slip::MissingRejection,
                17,
                vec![Change::insert(Side::Before, jump, &other)],
                ["", ""],
            );
        }
    }
}

/// A jump that leaves one loop, and should leave or go on with one further out.
fn leaving_outer_loops(out: &mut Proposals<'_>, jump: Node<'_>) {
    let (dialect, label) = (out.dialect, out.fresh_name("outer"));
    let loops: Vec<Node<'_>> = jump.loops().take(3).collect();
    if matches!(dialect.language, Language::Java | Language::JavaScript | Language::Kotlin) {
        for (&outer, keyword) in
            loops[1..].iter().flat_map(|outer| [(outer, "break"), (outer, "continue")])
        {
            let (mark, new) = match dialect.language {
                Language::Kotlin => (format!("{label}@ "), format!("{keyword}@{label}")),
                _ => (
                    format!("{label}:\n{}", indentation(outer)),
                    dialect.statement(&format!("{keyword} {label}")),
                ),
            };
            let Some(first_word) = outer.children().next() else { continue };
            let changes = vec![
                Change::replace(jump, &new),
                Change::replace(first_word, mark + first_word.text()),
            ];
            out.add(Slip::LeavesOneLoop, 24, changes, [jump.text(), &new]);
        }
        return;
    }
    // Python and C++ have no labels. There the flag that the jump follows is tested after the loop.
    let flag = jump
        .neighbour(-1)
        .and_then(|before| before.expression().sides())
        .filter(|(_, value)| value.is(Role::Boolean));
    if let Some((flag, value)) = flag.filter(|_| loops.len() > 1 && loops[0].is_statement()) {
        let test = if value.text() == dialect.boolean(true) {
            flag.text().to_owned()
        } else {
            dialect.not(flag)
        };
        let leave = dialect.only_if(&test, &dialect.statement("break"));
        for depth in 1..loops.len() {
            let changes = loops[..depth]
                .iter()
                .map(|&inner| Change::insert(Side::After, inner, &leave))
                .collect();
            out.add(Slip::LeavesOneLoop, 23 + depth as u32, changes, ["", ""]);
        }
    }
}

/// A branch in a loop that should end in a jump, or an `else` that should be an `if` of its own.
fn missing_jump(out: &mut Proposals<'_>, statement: Node<'_>) {
    if !statement.is(Role::If) {
        return;
    }
    let last = statement.body().and_then(Node::last_part).filter(|last| !last.is_jump());
    if let Some(last) = last.filter(|_| statement.loops().next().is_some()) {
        for word in ["break", "continue"] {
            out.add(
                Slip::WrongJump,
                27,
                vec![Change::insert(Side::After, last, out.dialect.statement(word))],
                ["", word],
            );
        }
    }
    for keyword in statement.children().filter_map(|child| child.token(&["elif"])) {
        out.replace(Slip::Operator, 22, keyword, "if");
    }
    // The statements of a branch that should run whatever its condition says.
    let block = statement.body().filter(|_| statement.parts().len() == 2);
    if let Some((first, last)) = block
        .and_then(|block| block.part(0).zip(block.last_part()))
        .filter(|(_, last)| !last.is_jump())
    {
        let condition = statement.condition().map_or("", Node::text);
        out.add(
            Slip::ExtraCondition,
            30,
            vec![Change::replace_statement(statement, &dedented(first, last))],
            [condition, ""],
        );
    }
}

/// Kotlin's `return@forEach` only goes on to the next item, and its `return` leaves the function.
fn return_from_a_lambda(out: &mut Proposals<'_>, jump: Node<'_>) {
    let lambda = jump.ancestors().find(|outer| outer.is(Role::Lambda));
    let Some(label) = lambda.and_then(Node::parent).and_then(Node::label) else { return };
    for other in ["return false", "return true", &format!("return@{}", label.text())] {
        out.replace(Slip::WrongJump, 15, jump, other);
    }
}

/// An `else` that should be no `else`, or in Python one that belongs to the loop and not to the
/// `if` at its end.
fn wrongly_attached_else(out: &mut Proposals<'_>, statement: Node<'_>) {
    let Some(keyword) = statement
        .token(&["else"])
        .or_else(|| statement.last_part().filter(|last| last.is(Role::Else))?.token(&["else"]))
    else {
        return;
    };
    let source = &out.tree.text;
    let from_keyword = &source[keyword.start()..statement.end()];
    if out.tree.language != Language::Python {
        if from_keyword.starts_with("else if") {
            let start = source[..keyword.start()].trim_end().len();
            let change = Change::Replace {
                start,
                end: keyword.end() + 1,
                text: format!("\n{}", indentation(statement)),
            };
            out.add(Slip::Operator, 22, vec![change], ["else if", "if"]);
        }
        return;
    }
    let outer = statement
        .outer_statement()
        .filter(|outer| outer.is_loop() && outer.end() == statement.end());
    let inner = statement
        .body()
        .and_then(Node::last_part)
        .filter(|inner| statement.is_loop() && inner.is_loop());
    for owner in outer.into_iter().chain(inner) {
        let (old, new) =
            (format!("\n{}", indentation(statement)), format!("\n{}", indentation(owner)));
        let Some(start) = keyword.start().checked_sub(old.len()) else { continue };
        let change = Change::Replace {
            start,
            end: statement.end(),
            text: source[start..statement.end()].replace(&old, &new),
        };
        out.add(Slip::Misplaced, 15, vec![change], ["else", ""]);
    }
}
