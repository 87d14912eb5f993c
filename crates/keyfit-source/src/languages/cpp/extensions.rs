//! What GCC takes, and the judge's Clang refuses.

use std::collections::BTreeSet;

use crate::SourceNote;
use crate::adapter::Adapter;
use crate::syntax::outline::{line_of, within};

/// An array whose size is known only as the program runs can have no initialiser.
pub(super) fn note_initialised_variable_arrays(adapter: &mut Adapter<'_>) {
    let outline = adapter.outline;
    let mut constants: BTreeSet<&str> = BTreeSet::new();
    for node in within(outline.root()) {
        let is_constant = |value| outline.names_in(value).is_subset(&constants);
        match (
            node.kind(),
            node.child_by_field_name("declarator").zip(node.child_by_field_name("value")),
        ) {
            ("preproc_def" | "preproc_function_def" | "enumerator", _) => {
                constants.extend([outline.field(node, "name")])
            }
            ("parameter_declaration", _)
                if node.parent().is_some_and(|list| list.kind() == "template_parameter_list") =>
            {
                constants.extend(outline.names_in(node))
            }
            ("init_declarator", Some((declared, value))) => {
                let says =
                    |word| node.parent().is_some_and(|whole| outline.text_of(whole).contains(word));
                let mut sizes =
                    within(declared).filter_map(|array| array.child_by_field_name("size"));
                if sizes.any(|size| !is_constant(size)) {
                    adapter.note(SourceNote::InitialisedVariableArray(line_of(node)));
                } else if says("constexpr ") || (says("const ") && is_constant(value)) {
                    constants.insert(outline.text_of(declared));
                }
            }
            ("field_declaration", _) if outline.text_of(node).contains("static const") => {
                constants.extend([outline.field(node, "declarator")])
            }
            _ => {}
        }
    }
}
