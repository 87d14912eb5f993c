//! Kotlin.

use super::definition::{
    Changing, Definition, Equality, Literals, Schema, SelfTest, Semicolons, Spelling, Trials,
};
use super::jvm;
use crate::syntax::Role::*;
use crate::syntax::draft::{Draft, Setting};
use crate::syntax::grammar::Constants;
use crate::syntax::{Fence, Grammar, Kind, Library};

/// The harness finds this object by its name, and gives it the two probes.
const TRIAL_HELPERS: &str = "
object KeyfitTrial { @JvmField val on = IntArray({}); @JvmField var fuel = 100000000
@JvmField var onAt: java.util.function.IntPredicate? = null
@JvmField var onSee: java.util.function.ObjIntConsumer<Any?>? = null
@JvmStatic fun at(site: Int): Boolean = (on[site] or on[3]) == 0 || spend(1) && onAt!!.test(site)
@JvmStatic fun <T> see(site: Int, value: T): T { if (on[3] != 0) onSee!!.accept(value, site); return value }
@JvmStatic fun spend(amount: Int): Boolean { if (amount > fuel) throw java.lang.Error(); fuel -= amount; return true } }
";

/// The functions that make nothing of their lambda's last value.
const RUN_STATEMENTS: [&str; 3] = ["repeat", "forEach", "forEachIndexed"];

const GIVE_AN_INDEX: [&str; 6] =
    ["Array", "IntArray", "List", "repeat", "forEachIndexed", "mapIndexed"];

pub(super) static DEFINITION: Definition = Definition {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    signature: "fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean",
    clues: &["fun ", "IntArray", "): Boolean"],
    needs_a_clue: false,
    builds_slowly: true,
    receiver: Some(|class| match class {
        Some("object_declaration") => "{}.",
        Some(_) => "{}().",
        None => "",
    }),
    is_grid_parameter: Some(|parameter| parameter.contains("Array<IntArray>")),
    adapt: jvm::adapt,
    grammar: Grammar {
        roles: &[
            (Lambda, "lambda_literal"),
            (Parameters, "function_value_parameters"),
            (Parameter, "parameter"),
            (Type, "user_type nullable_type"),
            (EachLoop, "for_statement"),
            (While, "do_while_statement"),
            (If, "if_expression"),
            (Case, "when_entry"),
            (Return, "return_expression"),
            (Declaration, "property_declaration"),
            (Pattern, "variable_declaration multi_variable_declaration"),
            (Binary, "infix_expression range_expression in_expression"),
            (Arguments, "value_arguments"),
            (Subscript, "index_expression"),
            (Member, "navigation_expression"),
            (Name, "labeled_expression"),
        ],
        wrappers: &["value_argument", "function_body", "annotated_lambda"],
        reshape,
        constants: Constants::ParametersAndCounters,
        guesses_by_use: false,
        types: &[
            (Kind::Number, "Int"),
            (Kind::Boolean, "Boolean"),
            (Kind::Text, "String"),
            (Kind::Grid, "Array<IntArray>"),
        ],
        library: Library {
            results: &[
                (Kind::Number, "count sum abs lastIndex"),
                (Kind::Text, "toString"),
                (Kind::Boolean, "all any contains equals isEmpty"),
                (Kind::List, "IntArray map filter mutableListOf mutableSetOf"),
                (Kind::Grid, "Array"),
            ],
            lengths: &["size", "length"],
            min_and_max: ["minOf", "maxOf"],
            shallow_copies: &["clone", "copyOf"],
            changers: &["add", "put", "append", "reverse"],
            printers: &["print", "println"],
            asks_for_any: &["any"],
            runs_for_each: &RUN_STATEMENTS,
            doors: jvm::DOORS,
            harmless_uses: jvm::HARMLESS_USES,
            gives_index: |callee, position| position == 0 && GIVE_AN_INDEX.contains(&callee),
        },
        ..Grammar::of(|| tree_sitter_kotlin_ng::LANGUAGE.into())
    },
    literals: Literals {
        brackets: ["arrayOf(", "intArrayOf(", ")"],
        call: "println({callee}({key}, {lock}))",
    },
    changing: Some(Changing {
        spelling: Spelling {
            semicolons: Semicolons::Never,
            new_number_and_grid: ["val ", "val "],
            new_flag: "var ",
            counting_loop: "for ({counter} in 0 until {})",
            blank_grid: "Array({}) { IntArray({}) }",
            last_item: "{}.last()",
            length: "{}.size",
            copy_of_grid_and_row: Some(["{}.map { it.copyOf() }.toTypedArray()", "{}.copyOf()"]),
            equality: Some(Equality {
                mark: "data class",
                methods: "",
                field: "",
                field_is_equal: "",
            }),
            // The operators on bits are words, and have no form that assigns.
            confused_operators: &[
                ("or", &["xor", "and", "+"]),
                ("and", &["xor", "or", "+"]),
                ("xor", &["or", "and", "+"]),
                ("+", &["*"]),
                ("+=", &["-=", "="]),
                ("=", &["+=", "-="]),
                ("in", &["!in"]),
                ("!in", &["in"]),
                ("until", &[".."]),
                ("..<", &[".."]),
                ("..", &["until"]),
            ],
            ..Spelling::LIKE_C
        },
        trials: Trials {
            helpers: ["", TRIAL_HELPERS],
            empty_solution: "fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean { return false }",
            switch: "KeyfitTrial.on[{}]",
            at: "KeyfitTrial.at({})",
            see: "KeyfitTrial.see({site}, {});",
            see_index: "KeyfitTrial.see({site}, {})",
            spend: "KeyfitTrial.spend({})",
            meters_each_loops: false,
            schema: Some(Schema {
                choice: ["(when ({switch}) { 0 -> ({})", "{number} -> {}", "else -> {}", "})"],
                surely_returning: Some(["{ if (true) ", "; throw java.lang.Error() }"]),
                cast: None,
                changes_type: |_| false,
            }),
        },
    }),
    self_test: Some(SelfTest {
        template: include_str!("SelfTest.kt"),
        nesting_sign: "\\$",
        initialiser: " init {{} };",
        main: "\nfun main() {{} }",
        is_main_in_class: false,
    }),
};

fn reshape(node: &mut Draft, setting: Setting<'_>) {
    let text = &setting.text[node.range.clone()];
    match node.role {
        // The grammar takes these keywords for names.
        Name => match text.split('@').next() {
            Some("true" | "false") => node.role = Boolean,
            Some("break") => node.role = Break,
            Some("continue") => node.role = Continue,
            _ if !node.children.is_empty() => node.role = Other,
            _ => {}
        },
        Unary if text.ends_with("++") || text.ends_with("--") => node.role = Step,
        // The `until` of `a until b` is an operator.
        Binary if node.children.len() == 3 => node.children[1].role = Token,
        // The last line of each branch is then its value, and can't be moved or removed.
        If | Case if !setting.is_statement => {
            node.role = if node.role == If { Ternary } else { Other };
            let branches = node.children.iter_mut().filter(|child| matches!(child.role, Block(_)));
            branches.for_each(|branch| branch.role = Other);
        }
        // Its statements get a block. Its value stays outside.
        Lambda => {
            let mut statements = node.positions(|child| !matches!(child.role, Token | Parameters));
            if !RUN_STATEMENTS.contains(&setting.callee) {
                statements.pop();
            }
            if let (Some(&first), Some(&last)) = (statements.first(), statements.last()) {
                node.wrap(first..last + 1, Fence::Surroundings);
            }
        }
        _ => {}
    }
}
