//! A pair written for pasting into the judge's form or into code.

use keyfit::Grid;
use keyfit_check::{Case, Language, formats};

/// What opens a grid, what opens a row, and what closes either.
type Brackets = [&'static str; 3];

const LISTS: Brackets = ["[", "[", "]"];

fn nested(grid: &Grid, [open, open_row, close]: Brackets) -> String {
    let rows: Vec<String> =
        formats::rows(grid, ", ").iter().map(|row| format!("{open_row}{row}{close}")).collect();
    format!("{open}{}{close}", rows.join(", "))
}

pub(crate) fn list(grid: &Grid) -> String {
    nested(grid, LISTS)
}

/// Code that prints the solution's answer to `case`.
pub(crate) fn call(language: Language, callee: &str, case: &Case) -> String {
    let [key, lock] = [case.key(), case.lock()].map(|grid| match language {
        Language::Python | Language::JavaScript => nested(&grid, LISTS),
        Language::Cpp => nested(&grid, ["{", "{", "}"]),
        Language::Java => nested(&grid, ["new int[][]{", "{", "}"]),
        Language::Kotlin => nested(&grid, ["arrayOf(", "intArrayOf(", ")"]),
    });
    match language {
        Language::Python => format!("print({callee}({key}, {lock}))"),
        Language::JavaScript => format!("console.log({callee}({key}, {lock}));"),
        Language::Java => format!("System.out.println({callee}({key}, {lock}));"),
        Language::Kotlin => format!("println({callee}({key}, {lock}))"),
        // Named, since the solution may take them by reference.
        Language::Cpp => format!(
            "#include <iostream>\n\
             int main() {{\n    \
                 std::vector<std::vector<int>> key = {key}, lock = {lock};\n    \
                 std::cout << std::boolalpha << {callee}(key, lock) << '\\n';\n\
             }}"
        ),
    }
}
