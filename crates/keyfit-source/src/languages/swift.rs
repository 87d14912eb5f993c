//! Swift. Its files get no steps and no fix, which would take more than this module: to its grammar a
//! subscript is a call, and no rule knows of the labels that arguments have.

use super::definition::{Definition, Literals};
use crate::syntax::{Grammar, Role};

pub(super) static DEFINITION: Definition = Definition {
    name: "swift",
    title: "Swift",
    extensions: &["swift"],
    signature: "func solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool",
    clues: &["func ", "[[Int]]", "-> Bool", "import Foundation"],
    needs_a_clue: true,
    builds_slowly: false,
    receiver: None,
    is_grid_parameter: Some(|parameter| parameter.contains("[[Int]]")),
    adapt: |_, _| {},
    grammar: Grammar {
        roles: &[(Role::Parameter, "parameter")],
        ..Grammar::of(|| tree_sitter_swift::LANGUAGE.into())
    },
    literals: Literals { brackets: ["[", "[", "]"], call: "print({callee}({key}, {lock}))" },
    changing: None,
    self_test: None,
};
