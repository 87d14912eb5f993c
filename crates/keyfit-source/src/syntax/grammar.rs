//! What the tree must know of a language.

use tree_sitter::Parser;

use super::draft::{Draft, Setting};
use super::role::Role::{self, *};
use super::role::{Fence, Kind};

/// Each row has the words that belong to its first item, separated by spaces.
pub(crate) type Table<T> = &'static [(T, &'static str)];

pub struct Grammar {
    pub(crate) parser: fn() -> tree_sitter::Language,
    /// The role of each kind of node, where `COMMON` lacks it or has another. `tree-sitter parse`
    /// or the grammar's `node-types.json` shows the kinds.
    pub(crate) roles: Table<Role>,
    /// The kinds of node that are dropped, so that their children take their place.
    pub(crate) wrappers: &'static [&'static str],
    /// Mends what no table can. It gets each node before those within it.
    pub(crate) reshape: fn(&mut Draft, Setting<'_>),
    pub(crate) declaring: Declaring,
    pub(crate) constants: Constants,
    /// Whether a variable outside any function can be used above its declaration.
    pub(crate) hoists_globals: bool,
    /// Whether to guess the kind of a value from how it is used. A wrong guess makes an edit that
    /// doesn't compile, which a slow compiler can't afford.
    pub(crate) guesses_by_use: bool,
    /// The names of types, without spaces.
    pub(crate) types: Table<Kind>,
    pub library: Library,
}

/// What introduces a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Declaring {
    /// Only a declaration, and the compiler checks its type.
    WithAType,
    /// Also an assignment to a name that is not in scope.
    ByAssigningToANewName,
    /// The first assignment in each function, even if the name is known outside it.
    ByAssigningInEachFunction,
}

/// Which variables can't be assigned to, beside those that say so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Constants {
    NoOthers,
    LocalsThatALambdaUses,
    ParametersAndCounters,
}

/// The functions, methods and fields of the standard library that solutions use, by what they do.
pub struct Library {
    /// By the kind of value that they give.
    pub(crate) results: Table<Kind>,
    /// They give the number of items.
    pub lengths: &'static [&'static str],
    /// They give the smaller and the larger of two numbers.
    pub(crate) min_and_max: [&'static str; 2],
    /// They copy a list, but not the lists in it.
    pub shallow_copies: &'static [&'static str],
    /// They change the collection that they are called on.
    pub changers: &'static [&'static str],
    /// They print, or are streams that do.
    pub printers: &'static [&'static str],
    /// They say whether their lambda or comprehension is true for any item.
    pub asks_for_any: &'static [&'static str],
    /// They run their lambda for each item, and make nothing of its value.
    pub runs_for_each: &'static [&'static str],
    /// They lead to a file, a program or the network; see `reach`. Spaces part them. Empty for a
    /// language whose runtime always has a wall.
    pub(crate) doors: &'static str,
    /// A door, and text right after it that shows that it leads nowhere this time.
    pub(crate) harmless_uses: &'static [(&'static str, &'static str)],
    /// Whether this function gives an index to the parameter at this position of its lambda.
    pub(crate) gives_index: fn(&str, usize) -> bool,
}

/// The kinds that mean the same in every grammar that has them.
const COMMON: Table<Role> = &[
    (
        Class,
        "class_declaration class_definition object_declaration struct_specifier class_specifier",
    ),
    (Function, "function_definition function_declaration"),
    (Lambda, "lambda_expression"),
    (Parameters, "formal_parameters lambda_parameters"),
    (Block(Fence::Braces), "block"),
    (CountingLoop, "for_statement"),
    (While, "while_statement do_statement"),
    (If, "if_statement"),
    (Else, "else_clause"),
    (Return, "return_statement"),
    (Break, "break_statement"),
    (Continue, "continue_statement"),
    (ExpressionStatement, "expression_statement"),
    (Declarator, "variable_declarator"),
    (Assignment, "assignment assignment_expression"),
    (Step, "update_expression"),
    (Ternary, "conditional_expression ternary_expression"),
    (Binary, "binary_expression"),
    (Unary, "unary_expression"),
    (Parentheses, "parenthesized_expression"),
    (Call, "call_expression"),
    (Arguments, "argument_list"),
    (Subscript, "subscript_expression"),
    (Name, "identifier"),
    (Number, "number_literal"),
    (Boolean, "true false"),
    (Text, "string string_literal"),
];

impl Library {
    pub(crate) const EMPTY: Self = Self {
        results: &[],
        lengths: &[],
        min_and_max: ["min", "max"],
        shallow_copies: &[],
        changers: &[],
        printers: &[],
        asks_for_any: &[],
        runs_for_each: &[],
        doors: "",
        harmless_uses: &[],
        gives_index: |_, _| false,
    };
}

impl Grammar {
    /// What most languages have. It is enough for an outline, with the roles of functions and classes.
    pub(crate) const fn of(parser: fn() -> tree_sitter::Language) -> Self {
        Self {
            parser,
            roles: &[],
            wrappers: &[],
            reshape: |_, _| {},
            declaring: Declaring::WithAType,
            constants: Constants::NoOthers,
            hoists_globals: true,
            guesses_by_use: true,
            types: &[],
            library: Library::EMPTY,
        }
    }

    pub(crate) fn parse(&self, text: &str) -> tree_sitter::Tree {
        let mut parser = Parser::new();
        parser.set_language(&(self.parser)()).expect("the grammars are built with the parser");
        parser.parse(text, None).expect("the parser has a language and no time limit")
    }

    pub(crate) fn role_of(&self, kind: &str) -> Role {
        look_up(self.roles, kind).or_else(|| look_up(COMMON, kind)).unwrap_or(Other)
    }

    pub fn knows_its_doors(&self) -> bool {
        !self.library.doors.is_empty()
    }

    pub fn has_types(&self) -> bool {
        self.declaring == Declaring::WithAType
    }
}

pub(crate) fn look_up<T: Copy>(table: Table<T>, wanted: &str) -> Option<T> {
    let row = table.iter().find(|(_, words)| words.split(' ').any(|word| word == wanted));
    row.map(|&(item, _)| item)
}
