//! C++.

mod extensions;
mod loop_macros;

use super::definition::{Changing, Definition, Literals, Schema, Spelling, Trials};
use crate::syntax::Role::*;
use crate::syntax::{Fence, Grammar, Kind, Library};

/// The grids are named, since the solution may take them by reference.
const CALL: &str = "#include <iostream>
int main() {
    std::vector<std::vector<int>> key = {key}, lock = {lock};
    std::cout << std::boolalpha << {callee}(key, lock) << '\\n';
}";

const DOORS: &str = "creat filebuf filesystem fopen fopen_s freopen freopen_s fstream mkdir ofstream open \
    remove rename rmdir truncate unlink wofstream _mkdir _open _rmdir _unlink _wfopen \
    execl execlp execv execvp kill popen posix_spawn socket system _popen \
    CopyFile CopyFileA CreateFile CreateFileA CreateProcess CreateProcessA DeleteFile DeleteFileA \
    MoveFile MoveFileA ShellExecute ShellExecuteA WinExec";

pub(super) static DEFINITION: Definition = Definition {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    signature: "bool solution(vector<vector<int>> key, vector<vector<int>> lock)",
    clues: &["#include", "vector<", "using namespace", "bool "],
    // Its grammar parses much JavaScript, by reading `function` and `let` as names of types.
    needs_a_clue: true,
    builds_slowly: false,
    receiver: None,
    // The type may have an alias.
    is_grid_parameter: None,
    adapt: |adapter, _| {
        loop_macros::expand(adapter);
        extensions::note_initialised_variable_arrays(adapter);
    },
    grammar: Grammar {
        roles: &[
            (Parameters, "parameter_list"),
            (Parameter, "parameter_declaration optional_parameter_declaration"),
            (Type, "template_argument_list sizeof_expression"),
            (Block(Fence::Braces), "compound_statement"),
            (EachLoop, "for_range_loop"),
            (Case, "case_statement"),
            (Declaration, "declaration"),
            (Declarator, "init_declarator"),
            (
                Pattern,
                "reference_declarator pointer_declarator array_declarator function_declarator \
                 structured_binding_declarator",
            ),
            (Parentheses, "condition_clause"),
            (Member, "field_expression qualified_identifier"),
            (Sequence, "initializer_list"),
            (Label, "field_identifier"),
        ],
        wrappers: &["subscript_argument_list"],
        hoists_globals: false,
        types: &[
            (Kind::Number, "int short size_t long longlong"),
            (Kind::Boolean, "bool"),
            (Kind::Text, "string"),
            (Kind::Grid, "int[][] vector<vector<int>>"),
        ],
        library: Library {
            results: &[
                (Kind::Number, "count abs"),
                (Kind::Text, "to_string"),
                (Kind::Boolean, "empty contains"),
            ],
            lengths: &["size", "length"],
            changers: &["push", "push_back", "emplace_back", "insert"],
            printers: &["printf", "puts", "cout", "cerr"],
            asks_for_any: &["any_of"],
            runs_for_each: &["for_each"],
            doors: DOORS,
            // The algorithm, and not the function that deletes a file.
            harmless_uses: &[("remove", "begin(")],
            ..Library::EMPTY
        },
        ..Grammar::of(|| tree_sitter_cpp::LANGUAGE.into())
    },
    literals: Literals { brackets: ["{", "{", "}"], call: CALL },
    changing: Some(Changing {
        spelling: Spelling {
            new_number_and_grid: ["int ", "auto "],
            new_flag: "bool ",
            blank_grid: "vector<vector<int>>({}, vector<int>({}))",
            last_item: "{}.back()",
            length: "(int){}.size()",
            is_empty: |_| "{}.empty()",
            confused_operators: &[("and", &["or"]), ("or", &["and"])],
            ..Spelling::LIKE_C
        },
        trials: Trials {
            helpers: [include_str!("helpers.h"), ""],
            empty_solution: "#include <vector>\nbool solution(std::vector<std::vector<int>> key, std::vector<std::vector<int>> lock) { return false; }",
            switch: "keyfit_on[{}]",
            at: "keyfit_at({})",
            see: "keyfit_see({site}, {});",
            see_index: "keyfit_see({site}, {})",
            spend: "keyfit_spend({})",
            meters_each_loops: false,
            schema: Some(Schema {
                choice: ["({switch} == 0 ? ({})", ": {switch} == {number} ? {}", ": {}", ")"],
                surely_returning: None,
                cast: Some("(decltype(+({})))"),
                changes_type: |code| code.contains("size(") || code.contains("sizeof"),
            }),
        },
    }),
    self_test: None,
};
