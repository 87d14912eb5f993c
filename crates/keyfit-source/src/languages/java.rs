//! Java.

use tree_sitter::Node;

use super::definition::{
    Changing, Definition, Equality, Literals, Schema, SelfTest, Spelling, Trials,
};
use super::jvm;
use crate::SourceNote;
use crate::adapter::Adapter;
use crate::syntax::Role::*;
use crate::syntax::grammar::Constants;
use crate::syntax::outline::{parts, within};
use crate::syntax::{Fence, Grammar, Kind, Library};

/// The harness finds this class by its name, and gives it the two probes.
const TRIAL_HELPERS: &str = "
class KeyfitTrial { static int[] on = new int[{}]; static int fuel = 100000000;
static java.util.function.IntPredicate onAt;
static java.util.function.ObjIntConsumer<Object> onSee;
static boolean at(int site) { return (on[site] | on[3]) == 0 || spend(1) && onAt.test(site); }
static <T> T see(int site, T value) { if (on[3] != 0) onSee.accept(value, site); return value; }
static boolean spend(int amount) { if (amount > fuel) throw new java.lang.Error(); fuel -= amount; return true; } }
";

const EQUALITY_METHODS: &str = "@Override
public boolean equals(Object other) {
{indent}return other instanceof {class} && {all_equal};
}

@Override
public int hashCode() {
{indent}return java.util.Objects.hash({fields});
}";

pub(super) static DEFINITION: Definition = Definition {
    name: "java",
    title: "Java",
    extensions: &["java"],
    signature: "public boolean solution(int[][] key, int[][] lock)",
    clues: &["boolean ", "import java", "System.out", "new int["],
    needs_a_clue: false,
    builds_slowly: false,
    receiver: Some(|_| "new {}()."),
    is_grid_parameter: Some(|parameter| parameter.matches('[').count() == 2),
    adapt: |adapter, entry| {
        jvm::adapt(adapter, entry);
        drop_public_from_classes(adapter);
        add_missing_class(adapter);
    },
    grammar: Grammar {
        roles: &[
            (Function, "method_declaration constructor_declaration"),
            (Parameters, "inferred_parameters"),
            (Parameter, "formal_parameter"),
            (Block(Fence::Braces), "constructor_body"),
            (EachLoop, "enhanced_for_statement"),
            (Case, "switch_block_statement_group"),
            (Declaration, "local_variable_declaration field_declaration"),
            (Call, "method_invocation object_creation_expression"),
            (Subscript, "array_access"),
            (Member, "field_access"),
            (Sequence, "array_initializer"),
            (Number, "decimal_integer_literal"),
        ],
        constants: Constants::LocalsThatALambdaUses,
        types: &[
            (Kind::Number, "int Integer short long"),
            (Kind::Boolean, "boolean Boolean"),
            (Kind::Text, "String"),
            (Kind::Grid, "int[][]"),
        ],
        library: Library {
            results: &[
                (Kind::Number, "count sum abs"),
                (Kind::Text, "toString"),
                (Kind::Boolean, "contains equals isEmpty"),
                (Kind::List, "map filter"),
            ],
            lengths: &["length", "size"],
            shallow_copies: &["clone", "copyOf"],
            changers: &["add", "push", "put", "append"],
            printers: &["print", "println", "printf"],
            asks_for_any: &["anyMatch"],
            runs_for_each: &["forEach"],
            doors: jvm::DOORS,
            harmless_uses: jvm::HARMLESS_USES,
            ..Library::EMPTY
        },
        ..Grammar::of(|| tree_sitter_java::LANGUAGE.into())
    },
    literals: Literals {
        brackets: ["new int[][]{", "{", "}"],
        call: "System.out.println({callee}({key}, {lock}));",
    },
    changing: Some(Changing {
        spelling: Spelling {
            new_number_and_grid: ["int ", "int[][] "],
            new_flag: "boolean ",
            blank_grid: "new int[{}][{}]",
            last_item: "{}.get({}.size() - 1)",
            copy_of_grid_and_row: Some([
                "java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)",
                "{}.clone()",
            ]),
            equality: Some(Equality {
                mark: "hashCode",
                methods: EQUALITY_METHODS,
                field: "{}",
                field_is_equal: "{} == (({class}) other).{}",
            }),
            ..Spelling::LIKE_C
        },
        trials: Trials {
            helpers: ["", TRIAL_HELPERS],
            empty_solution: "public boolean solution(int[][] key, int[][] lock) { return false; }",
            switch: "KeyfitTrial.on[{}]",
            at: "KeyfitTrial.at({})",
            see: "KeyfitTrial.see({site}, {});",
            see_index: "KeyfitTrial.see({site}, {})",
            spend: "KeyfitTrial.spend({})",
            meters_each_loops: false,
            schema: Some(Schema {
                choice: ["({switch} == 0 ? ({})", ": {switch} == {number} ? {}", ": {}", ")"],
                surely_returning: Some(["{ if (true) ", " throw new java.lang.Error(); }"]),
                cast: None,
                changes_type: |_| false,
            }),
        },
    }),
    self_test: Some(SelfTest {
        template: include_str!("SelfTest.java"),
        nesting_sign: "$",
        initialiser: " {{} }",
        main: " public static void main(String[] args) {{} }",
        is_main_in_class: true,
    }),
};

/// The compiler allows a public class only in a file of the class's name.
fn drop_public_from_classes(adapter: &mut Adapter<'_>) {
    let is_member = |part: &Node<'_>| {
        matches!(part.kind(), "method_declaration" | "local_variable_declaration")
    };
    let classes = parts(adapter.outline.root()).filter(|part| !is_member(part));
    let modifiers = classes.flat_map(parts).filter(|part| part.kind() == "modifiers");
    for keyword in modifiers.flat_map(within).filter(|word| word.kind() == "public") {
        adapter.replace(keyword.byte_range(), "      ");
    }
}

fn add_missing_class(adapter: &mut Adapter<'_>) {
    let outline = adapter.outline;
    let is_header = |part: &Node<'_>| jvm::is_import(part) || part.kind() == "package_declaration";
    let has_bare_method = parts(outline.root()).any(|part| part.kind() == "method_declaration");
    // After a syntax error, the methods of a class may seem to stand outside it.
    let lacks_class = has_bare_method && !(outline.has_errors() && outline.text.contains("class "));
    if let Some(first) = parts(outline.root()).find(|part| !is_header(part)).filter(|_| lacks_class)
    {
        let (start, end) = (first.start_byte(), outline.text.len());
        adapter.replace(start..start, "class Solution { ");
        adapter.replace(end..end, "\n}");
        adapter.note(SourceNote::NoClass);
    }
}
