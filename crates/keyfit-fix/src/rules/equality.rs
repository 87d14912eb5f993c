//! Objects that are compared by which one they are, where their contents are meant.

use keyfit_source::syntax::{Kind, Node, Role};

use crate::change::Change;
use crate::dialect::{fill, indentation, indented};
use crate::proposals::Proposals;
use crate::reading::distinct;
use crate::slip::Slip;

/// `==` asks whether two arrays or objects are the same one, where their contents are meant.
///
/// ```js
/// - return key[0] === lock[0];
/// + return String(key[0]) === String(lock[0]);
/// ```
pub(super) fn compared_by_identity(test: Node<'_>, out: &mut Proposals<'_>) {
    let Some((left, right)) =
        test.sides().filter(|_| test.is_operation(&["==", "!=", "===", "!=="]))
    else {
        return;
    };
    let is_plain =
        |side: Node<'_>| side.is_number() || side.kind() == Kind::Boolean || side.text() == "null";
    let [of_grids, of_rows, of_others] = out.dialect.spelling.equal_contents;
    let template = match left.kind() {
        _ if is_plain(left) || is_plain(right) => None,
        Kind::Grid => of_grids,
        Kind::List if left.is(Role::Subscript) => of_rows,
        _ => of_others,
    };
    let Some(template) = template else { return };
    let template = match (test.operator().starts_with('!'), template.contains(" === ")) {
        (false, _) => template.to_owned(),
        (true, true) => template.replace(" === ", " !== "),
        (true, false) => out.dialect.spelling.not.to_owned() + template,
    };
    out.replace(
        Slip::Identity,
        test,
        &fill(&template, left.text()).replace("{other}", right.text()),
    );
}

/// A class of points doesn't say when two are equal, so no set or list finds one that was made anew.
///
/// ```py
///   class Point:
///       def __init__(self, row):
///           self.row = row
/// +
/// +     def __eq__(self, other):
/// +         return self.row == other.row
/// +
/// +     def __hash__(self):
/// +         return hash((self.row,))
/// ```
pub(super) fn no_equals(class: Node<'_>, out: &mut Proposals<'_>) {
    let Some(equality) = out.dialect.spelling.equality.as_ref().filter(|_| class.is(Role::Class))
    else {
        return;
    };
    let Some(name) = class.child_in("name").map(Node::text) else { return };
    if class.walk().any(Node::is_solution) || class.text().contains(equality.mark) {
        return;
    }
    if equality.methods.is_empty() {
        let text = equality.mark.to_owned();
        let keyword = class.token(&["class"]).map(|word| Change::replace(word, text));
        out.offer(Slip::NoEquals, keyword).about(name);
        return;
    }
    let is_declared = |node: &Node<'_>| node.is_binding() && node.function() == class.function();
    let assigned = class.walk().filter(|node| node.is(Role::Member) && node.is_target());
    let fields =
        distinct(class.names().filter(is_declared).chain(assigned.filter_map(Node::label)));
    let Some(last) =
        class.child_in("body").and_then(Node::last_part).filter(|_| !fields.is_empty())
    else {
        return;
    };
    let each = |template: &str, joint: &str| {
        fields.iter().map(|field| fill(template, field.text())).collect::<Vec<_>>().join(joint)
    };
    let methods = equality
        .methods
        .replace("{indent}", &out.dialect.indent)
        .replace("{all_equal}", &each(equality.field_is_equal, out.dialect.spelling.and))
        .replace("{fields}", &each(equality.field, ", "))
        .replace("{class}", name);
    let text = indented(&format!("\n\n{methods}"), indentation(last));
    out.offer(Slip::NoEquals, [Change::Replace { start: last.end(), end: last.end(), text }])
        .about(name);
}
