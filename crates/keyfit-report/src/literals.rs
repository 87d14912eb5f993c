//! A pair written for pasting into the judge's form or into code.

use keyfit::Grid;
use keyfit_check::{Case, formats};
use keyfit_source::languages::Literals;
use keyfit_source::{Callee, Language};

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
pub(crate) fn call(language: Language, callee: &Callee, case: &Case) -> String {
    let Literals { brackets, call } = language.literals;
    let [key, lock] = [case.key(), case.lock()].map(|grid| nested(&grid, brackets));
    let mut call = call.to_owned();
    if callee.takes_the_lock_first {
        // The grids are passed as they are, or by the names of variables.
        call = call.replace("({key}, {lock})", "({lock}, {key})");
        call = call.replace("(key, lock)", "(lock, key)");
    }
    // The user's own name goes in last, so that nothing in it is taken for a placeholder.
    call.replace("{key}", &key).replace("{lock}", &lock).replace("{callee}", &callee.expression)
}
