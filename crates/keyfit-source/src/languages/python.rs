//! Python.

use super::definition::{Changing, Definition, Equality, Literals, Semicolons, Spelling, Trials};
use crate::syntax::Role::*;
use crate::syntax::draft::{Draft, Setting};
use crate::syntax::grammar::Declaring;
use crate::syntax::{Fence, Grammar, Kind, Library};

const EQUALITY_METHODS: &str = "def __eq__(self, other):
{indent}return {all_equal}

def __hash__(self):
{indent}return hash(({fields},))";

pub(super) static DEFINITION: Definition = Definition {
    name: "python",
    title: "Python",
    extensions: &["py"],
    signature: "def solution(key, lock)",
    clues: &["def ", " in range(", "return False", "return True", "elif "],
    needs_a_clue: false,
    builds_slowly: false,
    receiver: None,
    is_grid_parameter: None,
    // The harness leaves out tests and unused imports as it loads the file.
    adapt: |_, _| {},
    grammar: Grammar {
        roles: &[
            (Lambda, "lambda"),
            (Parameters, "parameters"),
            (Parameter, "typed_parameter default_parameter typed_default_parameter"),
            (Type, "type"),
            (Block(Fence::Surroundings), "block"),
            (EachLoop, "for_statement"),
            (Else, "elif_clause"),
            (Pattern, "pattern_list tuple_pattern list_pattern"),
            (Assignment, "augmented_assignment"),
            (
                Comprehension,
                "list_comprehension set_comprehension dictionary_comprehension generator_expression",
            ),
            (ForClause, "for_in_clause"),
            (Binary, "binary_operator boolean_operator comparison_operator"),
            (Unary, "unary_operator not_operator"),
            (Call, "call"),
            (Subscript, "subscript"),
            (Slice, "slice"),
            (Member, "attribute"),
            (Sequence, "tuple list expression_list"),
            (Number, "integer"),
        ],
        reshape,
        declaring: Declaring::ByAssigningInEachFunction,
        library: Library {
            results: &[
                (Kind::Number, "count sum abs"),
                (Kind::Text, "str"),
                (Kind::Boolean, "all any"),
                (Kind::List, "list set map filter"),
                (Kind::Grid, "deepcopy"),
            ],
            lengths: &["len"],
            shallow_copies: &["copy", "list"],
            changers: &["append", "add", "insert", "extend", "reverse"],
            printers: &["print", "pprint"],
            asks_for_any: &["any"],
            ..Library::EMPTY
        },
        ..Grammar::of(|| tree_sitter_python::LANGUAGE.into())
    },
    literals: Literals { brackets: ["[", "[", "]"], call: "print({callee}({key}, {lock}))" },
    changing: Some(Changing {
        spelling: Spelling {
            has_braces: false,
            semicolons: Semicolons::Never,
            only_if: "if {condition}:\n{indent}{statement}",
            comment: "#",
            false_and_true: ["False", "True"],
            and: " and ",
            or: " or ",
            not: "not ",
            equal_and_unequal: ["==", "!="],
            new_number_and_grid: ["", ""],
            new_flag: "",
            counting_loop: "for {counter} in range({})",
            blank_grid: "[[0] * {} for _ in range({})]",
            last_item: "{}[-1]",
            all_items: Some("{}[:]"),
            step_up_and_down: ["{} += 1", "{} -= 1"],
            length: "len({})",
            count_of_zeros: Some("sum(row.count(0) for row in {})"),
            is_empty: |_| "not {}",
            copy_of_grid_and_row: Some(["[row[:] for row in {}]", "{}[:]"]),
            equality: Some(Equality {
                mark: "__eq__",
                methods: EQUALITY_METHODS,
                field: "self.{}",
                field_is_equal: "self.{} == other.{}",
            }),
            confused_operators: &[
                ("and", &["or"]),
                ("or", &["and"]),
                ("/", &["//", "%"]),
                ("//", &["%"]),
                ("in", &["not in"]),
                ("not in", &["in"]),
                ("is", &["=="]),
            ],
        },
        trials: Trials {
            helpers: ["", ""],
            empty_solution: "def solution(key, lock):\n    return False\n",
            switch: "keyfit_on[{}]",
            at: "(not keyfit_on[{}] or keyfit_at({}))",
            // A variable may not be set yet.
            see: "try: keyfit_on[{site}] and keyfit_see({site}, {})\nexcept Exception: pass",
            see_index: "keyfit_see({site}, {}) if keyfit_on[{site}] else ({})",
            spend: "keyfit_spend({})",
            meters_each_loops: true,
            schema: None,
        },
    }),
    self_test: None,
};

/// In `if done: break`, a second statement would need the block to get lines of its own.
fn reshape(node: &mut Draft, setting: Setting<'_>) {
    let line_so_far = || setting.text[..node.range.start].rsplit('\n').next().unwrap_or("");
    if matches!(node.role, Block(_)) && !line_so_far().trim().is_empty() {
        node.role = Block(Fence::None);
    }
}
