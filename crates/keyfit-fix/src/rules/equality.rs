//! Objects that never count as equal.

use keyfit_source::syntax::{Node, Role};

use crate::change::Change;
use crate::dialect::{fill, indentation, indented};
use crate::proposals::Proposals;
use crate::purpose::{Effect, Purpose};
use crate::reading::distinct;

const NO_EQUALS: &Purpose = &Purpose::new("Two objects of {old} count as different even when their fields are equal, so a collection never finds one.", "{old} 객체는 필드 값이 같아도 서로 다른 것으로 취급되어, 컬렉션에서 찾지 못합니다.").with(Effect::MendsTheTestFromOutside);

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
/// ! class Point:
/// !     def __eq__(self, other): self.row = other.row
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
        out.offer(NO_EQUALS, keyword).about(name);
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
    out.offer(NO_EQUALS, [Change::Replace { start: last.end(), end: last.end(), text }])
        .about(name);
}
