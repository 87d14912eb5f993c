//! JavaScript.

mod script;

use super::definition::{Changing, Definition, Literals, Semicolons, Spelling, Trials};
use crate::syntax::Role::*;
use crate::syntax::grammar::Declaring;
use crate::syntax::{Fence, Grammar, Kind, Library};

pub(super) static DEFINITION: Definition = Definition {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    signature: "function solution(key, lock)",
    clues: &["function ", ") =>", "===", "!==", "console.log"],
    needs_a_clue: false,
    builds_slowly: false,
    receiver: None,
    is_grid_parameter: None,
    adapt: script::adapt,
    grammar: Grammar {
        roles: &[
            (Function, "method_definition generator_function_declaration"),
            (Lambda, "arrow_function function_expression"),
            (Parameter, "assignment_pattern"),
            (Block(Fence::Braces), "statement_block"),
            (EachLoop, "for_in_statement"),
            (Case, "switch_case switch_default"),
            (Declaration, "lexical_declaration variable_declaration"),
            (Pattern, "array_pattern object_pattern"),
            (Assignment, "augmented_assignment_expression"),
            (Call, "new_expression"),
            (Arguments, "arguments"),
            (Member, "member_expression"),
            (Sequence, "array"),
            (Name, "shorthand_property_identifier_pattern"),
            (Label, "property_identifier"),
            (Number, "number"),
            (Text, "template_string"),
        ],
        declaring: Declaring::ByAssigningToANewName,
        library: Library {
            results: &[
                (Kind::Number, "abs"),
                (Kind::Text, "String toString"),
                (Kind::Boolean, "every some includes has"),
                (Kind::List, "Array Set map filter"),
            ],
            lengths: &["length", "size"],
            shallow_copies: &["slice", "concat", "from"],
            changers: &["push", "add", "reverse"],
            printers: &["log", "table"],
            asks_for_any: &["some"],
            runs_for_each: &["forEach"],
            doors: "fetch getBuiltinModule keyfit_import kill require WebSocket",
            harmless_uses: &[("require", "require.main"), ("require", "assert")],
            gives_index: |callee, position| position == 1 && !matches!(callee, "reduce" | "sort"),
            ..Library::EMPTY
        },
        ..Grammar::of(|| tree_sitter_javascript::LANGUAGE.into())
    },
    literals: Literals { brackets: ["[", "[", "]"], call: "console.log({callee}({key}, {lock}));" },
    changing: Some(Changing {
        spelling: Spelling {
            semicolons: Semicolons::Optional,
            equal_and_unequal: ["===", "!=="],
            new_number_and_grid: ["const ", "const "],
            new_flag: "let ",
            counting_loop: "for (let {counter} = 0; {counter} < {}; {counter}++)",
            blank_grid: "Array.from({ length: {} }, () => Array({}).fill(0))",
            last_item: "{}[{}.length - 1]",
            count_of_zeros: Some("{}.flat().filter((cell) => cell === 0).length"),
            is_empty: |made| if made.contains("Set") { "{}.size === 0" } else { "{}.length === 0" },
            copy_of_grid_and_row: Some(["{}.map((row) => [...row])", "[...{}]"]),
            confused_operators: &[
                ("===", &["!==", ">=", "<=", ">", "<"]),
                ("!==", &["===", "<", ">", "<=", ">="]),
            ],
            ..Spelling::LIKE_C
        },
        trials: Trials {
            helpers: ["", ""],
            empty_solution: "function solution(key, lock) { return false; }",
            switch: "keyfit_on[{}]",
            at: "keyfit_at({})",
            // A variable may not be set yet.
            see: "try { keyfit_see({site}, {}) } catch { }",
            see_index: "keyfit_see({site}, {})",
            spend: "keyfit_spend({})",
            meters_each_loops: false,
            schema: None,
        },
    }),
    self_test: None,
};
