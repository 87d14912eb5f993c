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

pub(crate) fn call(language: Language, case: &Case) -> String {
    let (before, brackets, after) = match language {
        Language::Python => ("print(solution(", LISTS, "))"),
        Language::JavaScript => ("console.log(solution(", LISTS, "));"),
        Language::Cpp => ("solution(", ["{", "{", "}"], ");"),
        Language::Java => ("solution(", ["new int[][]{", "{", "}"], ");"),
        Language::Kotlin => ("solution(", ["arrayOf(", "intArrayOf(", ")"], ")"),
    };
    format!("{before}{}, {}{after}", nested(&case.key(), brackets), nested(&case.lock(), brackets))
}
