//! What a language must say of itself. In a template, `{}` stands for the code that it is given.

use crate::adapter::Adapter;
use crate::syntax::Grammar;

pub fn fill(template: &str, code: &str) -> String {
    template.replace("{}", code)
}

/// What goes before a method's name to call it, with `{}` for the class's name. It is given
/// tree-sitter's kind for that class, if there is one.
type Receiver = fn(Option<&str>) -> &'static str;

pub struct Definition {
    /// For `--as`, and in links.
    pub name: &'static str,
    /// For people.
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// The function as the judge gives it.
    pub signature: &'static str,
    /// Text that hardly occurs in the other languages.
    pub(crate) clues: &'static [&'static str],
    /// Its grammar also accepts programs in other languages, so that to parse proves nothing.
    pub(crate) needs_a_clue: bool,
    /// A build takes ten seconds or more, so builds are begun early and kept few.
    pub builds_slowly: bool,
    /// `None` if `solution` can't be a method.
    pub(crate) receiver: Option<Receiver>,
    /// Whether a parameter, as it is written, has the type of a grid. `None` if that can't be seen.
    pub(crate) is_grid_parameter: Option<fn(&str) -> bool>,
    /// Takes out what would keep the file from running. It is given the name of the solution.
    pub(crate) adapt: fn(&mut Adapter<'_>, &str),
    pub grammar: Grammar,
    pub literals: Literals,
    /// `None` if its files are only run as they are, and get neither steps nor a fix.
    pub(crate) changing: Option<Changing>,
    /// For a language that the site can't run.
    pub(crate) self_test: Option<SelfTest>,
}

/// What it takes to write changed copies of a file.
pub(crate) struct Changing {
    pub(crate) spelling: Spelling,
    pub(crate) trials: Trials,
}

/// How it writes the few things that edits add.
pub struct Spelling {
    /// If not, indentation makes the blocks.
    pub has_braces: bool,
    pub semicolons: Semicolons,
    /// An `if` of one statement. It has `{condition}` and `{statement}`, and may have `{gap}` for the
    /// file's space after a keyword and `{indent}` for its indentation.
    pub only_if: &'static str,
    pub comment: &'static str,
    pub false_and_true: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub equal_and_unequal: [&'static str; 2],
    /// What goes before the name of a new number, and of a new grid.
    pub new_number_and_grid: [&'static str; 2],
    /// What goes before the name of a new truth value that may change.
    pub new_flag: &'static str,
    /// The header of a loop in which `{counter}` goes from 0 to just below `{}`.
    pub counting_loop: &'static str,
    /// A square grid of zeros whose side is `{}`.
    pub blank_grid: &'static str,
    pub last_item: &'static str,
    /// What is assigned to, to replace all items of a list at once.
    pub all_items: Option<&'static str>,
    pub step_up_and_down: [&'static str; 2],
    /// The number of items, as a number that can be negative.
    pub length: &'static str,
    /// How many cells of the grid `{}` are 0, where a beginner can say that in one expression.
    pub count_of_zeros: Option<&'static str>,
    /// The test for an empty collection, which may depend on the code that first made it.
    pub is_empty: fn(&str) -> &'static str,
    /// `None` if an assignment copies all that a list holds.
    pub copy_of_grid_and_row: Option<[&'static str; 2]>,
    /// `None` if a class can't say when two of its objects are equal, or a compiler insists that it does.
    pub equality: Option<Equality>,
    /// Operators, each with those that it is mistaken for, the likeliest first. These replace and
    /// add to the ones that most languages share, which are with the rule `wrong_operator`.
    pub confused_operators: &'static [(&'static str, &'static [&'static str])],
}

impl Spelling {
    /// What the languages with braces mostly share. An empty template is for each to fill in.
    pub(super) const LIKE_C: Self = Self {
        has_braces: true,
        semicolons: Semicolons::Always,
        only_if: "if{gap}({condition}) {statement}",
        comment: "//",
        false_and_true: ["false", "true"],
        and: " && ",
        or: " || ",
        not: "!",
        equal_and_unequal: ["==", "!="],
        new_number_and_grid: ["", ""],
        new_flag: "",
        counting_loop: "for (int {counter} = 0; {counter} < {}; {counter}++)",
        blank_grid: "",
        last_item: "",
        all_items: None,
        step_up_and_down: ["{}++", "{}--"],
        length: "{}.length",
        count_of_zeros: None,
        is_empty: |_| "{}.isEmpty()",
        copy_of_grid_and_row: None,
        equality: None,
        confused_operators: &[],
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Semicolons {
    Never,
    /// As the rest of the file does.
    Optional,
    Always,
}

/// How a class says that two objects with equal fields are equal.
pub struct Equality {
    /// Text that only such a class has. Without `methods`, it takes the place of the keyword `class`.
    pub mark: &'static str,
    /// They have `{class}`, `{indent}`, `{fields}` and `{all_equal}`.
    pub methods: &'static str,
    /// For the field `{}`: its item of `{fields}`, and its part of `{all_equal}`.
    pub field: &'static str,
    pub field_is_equal: &'static str,
}

/// How a case is written, for the learner to paste into their file.
pub struct Literals {
    /// What opens a grid, what opens a row, and what closes either.
    pub brackets: [&'static str; 3],
    /// Prints the answer. It has `{callee}`, `{key}` and `{lock}`.
    pub call: &'static str,
}

/// What is added to a changed copy of a program. `protocol` in keyfit-check explains it, and so do
/// `probes` in keyfit-steps, and `fuel` and `schema` in keyfit-fix.
pub struct Trials {
    /// What goes before and after the source, with `{}` for the number of sites.
    pub helpers: [&'static str; 2],
    /// For a file that has only helpers so far. A method is one line.
    pub(crate) empty_solution: &'static str,
    /// The setting of site `{}`.
    pub switch: &'static str,
    /// The probe that says whether the code at site `{}` is to run.
    pub at: &'static str,
    /// The probe that sees the value `{}` at `{site}`: as a statement, and in place of an index.
    pub see: &'static str,
    pub see_index: &'static str,
    /// Calls the helper that takes this much fuel. That returns true, or fails if too little is left.
    pub spend: &'static str,
    /// Fuel is also spent on starting each `for x in xs`. That ends an endless loop sooner, which
    /// matters in a slow language, and it needs `True and xs` to be `xs`.
    pub meters_each_loops: bool,
    /// `None` if each edit can simply be loaded, with no compiler.
    pub schema: Option<Schema>,
}

pub struct Schema {
    /// The four parts of an expression that chooses by `{switch}`: the arm of the original code, the
    /// arm of alternative `{number}`, the last arm, and the closing text.
    pub choice: [&'static str; 4],
    /// Surrounds the body of a function, if the compiler wants a return on every path.
    pub surely_returning: Option<[&'static str; 2]>,
    /// Gives an alternative the type of the number `{}`, if a wider one would otherwise change the
    /// type of the whole choice.
    pub cast: Option<&'static str>,
    /// Whether an edit to this code may be meant to change its type, which `cast` would undo.
    pub changes_type: fn(&str) -> bool,
}

/// `self_test` in keyfit-check describes it. Here `{}` stands for the statement that starts it.
pub(crate) struct SelfTest {
    /// It has `@MARK@`, `@CLASS@` and `@CASES@`.
    pub(crate) template: &'static str,
    /// What stands between the names of a class and of one within it, in a string.
    pub(crate) nesting_sign: &'static str,
    /// Runs whenever an instance is made.
    pub(crate) initialiser: &'static str,
    pub(crate) main: &'static str,
    pub(crate) is_main_in_class: bool,
}
