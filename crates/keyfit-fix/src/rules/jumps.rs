//! `break`, `continue` and `return` in each other's place, or missing.

use keyfit_source::syntax::{Fence, Kind, Node, Role};

use crate::change::{Change, Side};
use crate::dialect::{fill, fresh_name, indentation};
use crate::proposals::Proposals;
use crate::reading::rejections;
use crate::slip::Slip;

fn is_jump_in_a_loop(node: Node<'_>) -> bool {
    node.is_jump() && node.is_statement() && node.loops().next().is_some()
}

/// A jump leaves too much or too little, as when a collision only ends the scan of one row.
///
/// ```py
///   def fits():
///       for i in range(m):
///           if key[i][0] + lock[i][0] != 1:
/// -             break
/// +             return False
///       return True
/// ```
pub(super) fn wrong_jump(jump: Node<'_>, out: &mut Proposals<'_>) {
    if !is_jump_in_a_loop(jump) {
        return;
    }
    let dialect = out.dialect;
    let mut others = vec![dialect.statement("break")];
    // At the very end of a loop's body, `continue` would only be a way to say nothing.
    let outwards = std::iter::successors(Some(jump), |inner| inner.outer_statement());
    if outwards
        .take_while(|outer| !outer.is_loop())
        .any(|statement| statement.neighbour(1).is_some())
    {
        others.push(dialect.statement("continue"));
    }
    if !jump.is(Role::Return) {
        others.extend(rejections::by_returning(jump, dialect));
        let gives_boolean =
            jump.function().is_some_and(|function| function.kind_returned() == Kind::Boolean);
        others.extend(gives_boolean.then(|| dialect.return_boolean(true)));
    }
    for other in others {
        out.replace(Slip::WrongJump, jump, &other);
    }
}

/// A wrong cell ends or skips the scan, and nothing records that the placement has failed.
///
/// ```py
///   fits = True
///   for i in range(m):
///       if key[i][0] + lock[i][0] != 1:
/// +         fits = False
///           break
/// ```
pub(super) fn exit_without_rejection(jump: Node<'_>, out: &mut Proposals<'_>) {
    if is_jump_in_a_loop(jump) && !jump.is(Role::Return) {
        for rejection in rejections::by_own_flags(jump, out.dialect) {
            out.insert(Slip::MissingRejection, Side::Before, jump, &rejection);
        }
    }
}

/// The same, in code that has no flag to record it in.
///
/// ```py
///   filled = 0
/// + collided = False
///   for i in range(m):
///       if key[i][0] + lock[i][0] == 2:
/// +         collided = True
///           continue
///       filled += key[i][0]
/// - if filled == n:
/// + if filled == n and not collided:
///       return True
/// ```
pub(super) fn exit_without_a_flag(jump: Node<'_>, out: &mut Proposals<'_>) {
    let does_nothing = jump.is_statement() && jump.text() == "pass";
    if (does_nothing || (is_jump_in_a_loop(jump) && !jump.is(Role::Return)))
        && let Some((rejection, changes)) = rejections::by_a_new_flag(jump, out.dialect)
    {
        let setting = if does_nothing {
            Change::replace(jump, rejection)
        } else {
            Change::insert(Side::Before, jump, rejection)
        };
        out.offer(Slip::MissingRejection, [setting]).changes.extend(changes);
    }
}

/// A cell fails the placement where it should only be passed over, as one beyond the lock should.
///
/// ```py
///   for i in range(m):
///       if i >= n:
/// -         fits = False
/// +         continue
/// ```
pub(super) fn rejects_and_should_skip(branch: Node<'_>, out: &mut Proposals<'_>) {
    let Some((first, last)) = branch.part(0).zip(branch.last_part()) else { return };
    let sets_a_flag = first.expression().sides().is_some_and(|(_, value)| value.is(Role::Boolean));
    let does_no_more = first == last || (first.neighbour(1) == Some(last) && last.is_jump());
    if branch.is_block()
        && branch.is_in(Role::If)
        && sets_a_flag
        && does_no_more
        && first.loops().next().is_some()
    {
        let skip = out.dialect.statement("continue");
        let change = Change::Replace { start: first.start(), end: last.end(), text: skip.clone() };
        out.offer(Slip::WrongJump, [change]).quoting(first.text(), &skip);
    }
}

/// A jump leaves one loop, and should leave or go on with one further out. That takes a label, or
/// in a language without labels a test of the flag that was just set.
///
/// ```py
///   for i in range(m):
///       for j in range(m):
///           if key[i][j]:
///               found = True
///               break
/// +     if found:
/// +         break
/// ```
pub(super) fn leaves_one_loop(jump: Node<'_>, out: &mut Proposals<'_>) {
    if !is_jump_in_a_loop(jump) {
        return;
    }
    let dialect = out.dialect;
    let loops: Vec<Node<'_>> = jump.loops().take(3).collect();
    if let Some(labels) = &dialect.spelling.labels {
        let label = fresh_name(jump.tree, "outer");
        for &outer in &loops[1..] {
            let mark = fill(labels.before_loop, &label)
                .replace('\n', &format!("\n{}", indentation(outer)));
            let marked = outer
                .children()
                .take(1)
                .map(|word| Change::replace(word, mark.clone() + word.text()));
            let marked: Vec<Change> = marked.collect();
            for keyword in ["break", "continue"] {
                let new =
                    dialect.statement(&format!("{keyword}{}", fill(labels.after_keyword, &label)));
                out.replace(Slip::LeavesOneLoop, jump, &new).changes.extend(marked.clone());
            }
        }
    } else if let Some((flag, value)) =
        jump.neighbour(-1).and_then(|before| before.expression().sides())
        && value.is(Role::Boolean)
    {
        let test = if value.text() == dialect.boolean(true) {
            flag.text().to_owned()
        } else {
            dialect.not(flag)
        };
        let leave = dialect.only_if(&test, &dialect.statement("break"));
        for depth in 1..loops.len() {
            out.offer(
                Slip::LeavesOneLoop,
                loops[..depth].iter().map(|&inner| Change::insert(Side::After, inner, &leave)),
            );
        }
    }
}

/// A branch in a loop should end in a jump.
///
/// ```py
///   for i in range(m):
///       if key[i][0] == 1:
///           first = i
/// +         break
/// ```
pub(super) fn missing_jump(test: Node<'_>, out: &mut Proposals<'_>) {
    let is_in_a_loop = test.is(Role::If) && test.is_statement() && test.loops().next().is_some();
    if let Some(last) =
        test.body().and_then(Node::last_part).filter(|last| is_in_a_loop && !last.is_jump())
    {
        for word in ["break", "continue"] {
            out.insert(Slip::MissingJump, Side::After, last, &out.dialect.statement(word))
                .about(word);
        }
    }
}

/// A `case` runs on into the next.
///
/// ```js
///   switch (m) {
///       case 0:
///           key = lock;
/// +         break;
///       default:
///   }
/// ```
pub(super) fn case_falls_through(case: Node<'_>, out: &mut Proposals<'_>) {
    let can_fall =
        case.is(Role::Case) && case.token(&[":"]).is_some() && case.neighbour(1).is_some();
    if let Some(last) =
        case.body().and_then(Node::last_part).filter(|last| can_fall && !last.is_jump())
    {
        out.insert(Slip::FallsThrough, Side::After, last, &out.dialect.statement("break"));
    }
}

/// A semicolon ends an `if` or a loop before the statement that it was meant to govern.
///
/// ```js
/// - if (m > n); return false;
/// + if (m > n) return false;
/// ```
pub(super) fn stray_semicolon(body: Node<'_>, out: &mut Proposals<'_>) {
    let is_empty = body.is(Role::Block(Fence::None)) && body.text() == ";";
    if let Some(next) =
        body.statement().and_then(|statement| statement.neighbour(1)).filter(|_| is_empty)
    {
        // The change spans both statements, as they become one.
        let text = body.tree.text[body.end()..next.end()].to_owned();
        out.offer(
            Slip::ExtraStatement,
            [Change::Replace { start: body.start(), end: next.end(), text }],
        )
        .about(";");
    }
}
