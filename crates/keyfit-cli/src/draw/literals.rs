//! A pair written for pasting: into the judge's form, into code, or into a file.

use keyfit::Grid;

use crate::check::cases::Case;
use crate::check::run::Language;

fn nested(grid: &Grid, [outer, inner, close]: [&str; 3], comma: &str) -> String {
    let row =
        |cells: &Vec<u8>| format!("{inner}{}{close}", cells.iter().map(u8::to_string).collect::<Vec<_>>().join(comma));
    format!("{outer}{}{close}", grid.to_rows().iter().map(row).collect::<Vec<_>>().join(comma))
}

pub(super) fn list(grid: &Grid) -> String {
    nested(grid, ["[", "[", "]"], ", ")
}

pub(super) fn call(language: Language, case: &Case) -> String {
    let (before, brackets, after) = match language {
        Language::Python => ("print(solution(", ["[", "[", "]"], "))"),
        Language::JavaScript => ("console.log(solution(", ["[", "[", "]"], "));"),
        Language::Cpp => ("solution(", ["{", "{", "}"], ");"),
        Language::Java => ("solution(", ["new int[][]{", "{", "}"], ");"),
        Language::Kotlin => ("solution(", ["arrayOf(", "intArrayOf(", ")"], ")"),
    };
    format!("{before}{}, {}{after}", nested(&case.key(), brackets, ", "), nested(&case.lock(), brackets, ", "))
}

fn json_fields(case: &Case) -> String {
    let [key, lock] = [case.key(), case.lock()].map(|grid| nested(&grid, ["[", "[", "]"], ","));
    format!("\"key\":{key},\"lock\":{lock}")
}

/// A line of JSON without the answer, as `--exec` gives it.
pub(crate) fn json_input(case: &Case) -> String {
    format!("{{{}}}\n", json_fields(case))
}

/// `M N`, then the rows, as `--exec` gives it under `--plain`.
pub(crate) fn plain_input(case: &Case) -> String {
    let (key, lock) = (case.key(), case.lock());
    let rows = [&key, &lock].into_iter().flat_map(Grid::to_rows);
    let rows: String = rows.map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n").collect();
    format!("{} {}\n{rows}", key.height(), lock.height())
}

/// A line of a case file.
pub(crate) fn saved_case(case: &Case) -> String {
    format!("{{{},\"expected\":{}}}\n", json_fields(case), case.opens())
}
