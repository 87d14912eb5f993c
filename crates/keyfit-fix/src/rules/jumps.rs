//! `break`, `continue` and `return` in each other's place, or missing.

use keyfit_source::syntax::{Kind, Node, Role};

use crate::change::{Change, Side};
use crate::dialect::dedented;
use crate::proposals::Proposals;
use crate::purpose::Purpose;
use crate::reading::rejections;

const WRONG_JUMP: &Purpose = &Purpose::new(
    "The code goes on at the wrong place: {old} should be {new}.",
    "실행 흐름이 잘못되었습니다: {old} → {new}",
);
const MISSING_REJECTION: &Purpose = &Purpose::new(
    "A wrong cell is passed over, where it must fail the whole placement.",
    "맞지 않는 칸이 나와도 그냥 넘어갑니다. 그 배치 전체를 실패로 처리해야 합니다.",
);
const FLAG_NOT_HEEDED: &Purpose = &Purpose::new(
    "A wrong cell sets {old}, but the placement is then judged without it.",
    "맞지 않는 칸에서 {old} 값을 바꾸지만, 배치를 판정할 때는 그 값을 보지 않습니다.",
);
const SKIPPED: &Purpose = &Purpose::new(
    "The `continue` skips code that each round needs: {old}",
    "`continue` 문이 매번 실행해야 하는 코드까지 건너뜁니다: {old}",
);
const FALLS_THROUGH: &Purpose = &Purpose::new(
    "Without a `break`, a case runs on into the next.",
    "`break` 문이 없어서 다음 case까지 이어서 실행됩니다.",
);

fn is_jump_in_a_loop(node: Node<'_>) -> bool {
    (node.is_jump() || node.token(&["goto"]).is_some())
        && node.is_statement()
        && node.loops().next().is_some()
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
/// ! if m > n: return False
/// ```
pub(super) fn wrong_jump(jump: Node<'_>, out: &mut Proposals<'_>) {
    if !is_jump_in_a_loop(jump) {
        return;
    }
    let dialect = out.dialect;
    let mut others = vec![dialect.statement("break")];
    // At the very end of a loop's body, `continue` for `break` would only be a way to say nothing.
    let outwards = std::iter::successors(Some(jump), |inner| inner.outer_statement());
    let mut within_the_loop = outwards.take_while(|outer| !outer.is_loop());
    if jump.is(Role::Return) || within_the_loop.any(|statement| statement.neighbour(1).is_some()) {
        others.push(dialect.statement("continue"));
    }
    if !jump.is(Role::Return) {
        others.extend(rejections::by_returning(jump, dialect));
        let gives_boolean =
            jump.function().is_some_and(|function| function.kind_returned() == Kind::Boolean);
        others.extend(gives_boolean.then(|| dialect.return_boolean(true)));
    }
    for other in others {
        out.replace(WRONG_JUMP, jump, &other);
    }
}

/// A wrong cell ends or skips the scan, and no flag records that the placement has failed.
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
/// ! for i in range(m):
/// !     if key[i][0]: return False
/// ```
pub(super) fn exit_without_a_flag(jump: Node<'_>, out: &mut Proposals<'_>) {
    let does_nothing = jump.is_statement() && jump.text() == "pass";
    if !does_nothing && (!is_jump_in_a_loop(jump) || jump.is(Role::Return)) {
        return;
    }
    let setting = |rejection: String| match does_nothing {
        true => Change::replace(jump, rejection),
        false => Change::insert(Side::Before, jump, rejection),
    };
    for rejection in rejections::by_own_flags(jump, out.dialect) {
        out.offer(MISSING_REJECTION, [setting(rejection)]);
    }
    if let Some((rejection, changes)) = rejections::by_a_new_flag(jump, out.dialect) {
        out.offer(MISSING_REJECTION, [setting(rejection)]).changes.extend(changes);
    }
}

/// A wrong cell sets a flag to end the scan, and the decision after the scan doesn't look at it.
///
/// ```py
///   stop = False
///   for i in range(m):
///       if key[i][0] + lock[i][0] == 2:
///           stop = True
/// - if m == n:
/// + if m == n and not stop:
///       return True
/// ! for i in range(m):
/// !     if key[i][0]: return False
/// ```
pub(super) fn flag_not_heeded(assignment: Node<'_>, out: &mut Proposals<'_>) {
    let is_set = |(flag, value): &(Node<'_>, Node<'_>)| {
        assignment.operator() == "=" && flag.is(Role::Name) && value.is(Role::Boolean)
    };
    let Some((flag, value)) = assignment.sides().filter(is_set) else { return };
    let is_raised = value.text() == out.dialect.boolean(true);
    if let Some((_, decider)) = rejections::scan_and_decider(assignment)
        && flag.is_valid_at(decider.start())
        && let Some(change) = rejections::overruled(decider, flag.text(), is_raised, out.dialect)
    {
        out.offer(FLAG_NOT_HEEDED, [change]).about(flag.text());
    }
}

/// A cell fails the placement where it should only be passed over, as one beyond the lock should.
///
/// ```py
///   for i in range(m):
///       if i >= n:
/// -         fits = False
/// +         continue
/// ! if m > n: fits = False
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
        out.offer(WRONG_JUMP, [change]).quoting(first.text(), &skip);
    }
}

/// A `continue` also skips what each round must end with, such as taking the key off the board.
///
/// ```py
///   for top in range(n):
///       if collides(top):
/// +         take_off(top)
///           continue
///       take_off(top)
/// ! for top in range(n):
/// !     if collides(top): continue
/// ```
pub(super) fn skips_what_must_follow(jump: Node<'_>, out: &mut Proposals<'_>) {
    let body = jump.loops().next().and_then(Node::body).filter(|_| jump.is(Role::Continue));
    let is_skipped = |it: &Node<'_>| it.start() > jump.end() && !it.walk().any(Node::is_jump);
    for statement in body.map(Node::parts).unwrap_or_default().into_iter().filter(is_skipped) {
        if !statement.is(Role::Declaration) && statement.is_valid_at(jump.start()) {
            let code = dedented(statement, statement);
            out.insert(SKIPPED, Side::Before, jump, &code).about(code.lines().next().unwrap_or(""));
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
/// ! switch (m) { case 0: break; default: key = lock; }
/// ```
pub(super) fn case_falls_through(case: Node<'_>, out: &mut Proposals<'_>) {
    let can_fall =
        case.is(Role::Case) && case.token(&[":"]).is_some() && case.neighbour(1).is_some();
    if let Some(last) =
        case.body().and_then(Node::last_part).filter(|last| can_fall && !last.is_jump())
    {
        out.insert(FALLS_THROUGH, Side::After, last, &out.dialect.statement("break"));
    }
}
