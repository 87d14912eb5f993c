//! JavaScript.

mod script;

use super::definition::{Changing, Definition, Labels, Literals, Semicolons, Spelling, Trials};
use crate::syntax::Role::*;
use crate::syntax::grammar::{Constants, Declaring};
use crate::syntax::{Fence, Grammar, Harmless, Kind, Library};

const HARMLESS: Harmless = Harmless {
    names: &[
        "Array BigInt Boolean Date Error Infinity Int8Array Int16Array Int32Array JSON Map Math NaN \
        Number Object RangeError RegExp Set String Symbol TypeError Uint8Array Uint16Array \
        Uint32Array arguments console exports isNaN module parseInt performance process \
        structuredClone super this undefined null",
    ],
    except_members: "binding chdir constructor dlopen execve getBuiltinModule kill mainModule report require",
    has_qualified_classes: false,
};

pub(super) static DEFINITION: Definition = Definition {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    signature: "function solution(key, lock)",
    clues: &["function ", ") =>", "===", "!==", "console.log"],
    needs_a_clue: false,
    builds_slowly: false,
    unbound_name: Some("ReferenceError: {} is not defined"),
    receiver: None,
    is_grid_parameter: None,
    adapt: script::adapt,
    grammar: Grammar {
        parser: || tree_sitter_javascript::LANGUAGE.into(),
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
        wrappers: &[],
        reshape: |_, _| {},
        declaring: Declaring::ByAssigningToANewName,
        constants: Constants::NoOthers,
        hoists_globals: true,
        guesses_by_use: true,
        types: &[],
        library: Library {
            results: &[
                (Kind::Number, "abs"),
                (Kind::Text, "String toString"),
                (Kind::Boolean, "every some includes has"),
                (Kind::List, "Array Set map filter"),
            ],
            lengths: &["length", "size"],
            from_the_length: &[],
            min_and_max: ["Math.min", "Math.max"],
            shallow_copies: &["slice", "concat", "from"],
            changers: &["push", "add", "reverse"],
            printers: &["log", "table"],
            asks_for_any: &["some"],
            runs_for_each: &["forEach"],
            harmless: HARMLESS,
            gives_index: |callee, position| position == 1 && !matches!(callee, "reduce" | "sort"),
        },
    },
    literals: Literals { brackets: ["[", "[", "]"], call: "console.log({callee}({key}, {lock}));" },
    changing: Some(Changing {
        spelling: Spelling {
            has_braces: true,
            semicolons: Semicolons::Optional,
            only_if: "if{gap}({condition}) {statement}",
            comment: "//",
            false_and_true: ["false", "true"],
            and: " && ",
            or: " || ",
            not: "!",
            equal_and_unequal: ["===", "!=="],
            new_number_and_grid: ["const ", "const "],
            new_flag: "let ",
            counting_loop: "for (let {counter} = 0; {counter} < {}; {counter}++)",
            blank_grid: "Array.from({ length: {} }, () => Array({}).fill(0))",
            last_item: "{}[{}.length - 1]",
            all_items: None,
            step_up_and_down: ["{}++", "{}--"],
            length: "{}.length",
            is_empty: |made| if made.contains("Set") { "{}.size === 0" } else { "{}.length === 0" },
            zero_array: None,
            copy_of_grid_and_row: Some(["{}.map((row) => [...row])", "[...{}]"]),
            equal_contents: [Some("String({}) === String({other})"); 3],
            equality: None,
            labels: Some(Labels { before_loop: "{}:\n", after_keyword: " {}" }),
            confused_operators: &[
                ("===", &["!==", ">=", "<=", ">", "<"]),
                ("!==", &["===", "<", ">", "<=", ">="]),
            ],
        },
        trials: Trials {
            helpers: ["", ""],
            switch: "keyfit_on[{}]",
            round: "keyfit_round()",
            spend: "keyfit_spend({})",
            meters_each_loops: false,
            schema: None,
        },
    }),
    self_test: None,
};
