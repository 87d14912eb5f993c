//! Adds a self-test to a file, and makes the file start it, at the judge and in an IDE. No line moves.

use tree_sitter::Node;

use crate::splice::{Splice, apply};
use crate::syntax::outline::{parts, within};
use crate::{SOLUTION, SourceCode};

const START: &str = " KeyfitSelfTest.start();";

/// The judge calls `solution` after the test. A crash or a hang there would lose the test's line.
const RETURN_ONCE_OVER: &str = r#" if (System.getProperty("keyfit.over") != null) return false;"#;

/// These enclose all that is added, so that it can be taken out again.
const OPENING: &str = "/*keyfit(*/";
const CLOSING: &str = "/*)keyfit*/";

/// `mark` and `cases` are filled into the language's template. `None` if it has no template, or
/// the file has no `solution` of two parameters.
pub fn added_to(source: &SourceCode, mark: &str, cases: &str) -> Option<String> {
    let self_test = source.language.self_test.as_ref()?;
    let outline = source.language.outline(&source.text);
    let functions = outline.functions();
    let solution = functions
        .iter()
        .rfind(|function| function.name == SOLUTION && function.parameters.len() == 2)?;
    let main = functions.iter().find(|function| function.name == "main");

    // The judge makes an instance, and an IDE runs `main`.
    let in_class = solution.class.and_then(start_of_body);
    let in_main = main.and_then(|main| start_of_body(main.node));
    let new_main = if self_test.is_main_in_class { in_class } else { Some(source.text.len()) };
    let starts = [
        (in_class, self_test.initialiser),
        (in_main, "{}"),
        (new_main.filter(|_| main.is_none()), self_test.main),
        (start_of_body(solution.node), RETURN_ONCE_OVER),
    ];
    let splice = |(offset, code): (Option<usize>, &str)| {
        Some(Splice::at(offset?, enclosed(&code.replace("{}", START))))
    };
    let started =
        apply(&source.text, 0..source.text.len(), starts.into_iter().filter_map(splice).collect())?;

    let outwards = std::iter::successors(solution.class, Node::parent);
    let classes = outwards.filter(|outer| outer.kind().ends_with("_declaration"));
    let mut names: Vec<&str> = classes.map(|class| outline.field(class, "name")).collect();
    names.reverse();
    let class = names.join(self_test.nesting_sign);
    let test = self_test.template.replace("@MARK@", mark).replace("@CLASS@", &class);
    Some(format!("{started}\n{}", enclosed(&format!("\n{}", test.replace("@CASES@", cases)))))
}

fn enclosed(code: &str) -> String {
    format!("{OPENING}{code}{CLOSING}")
}

/// The user's own code, if `text` is a copy that [`added_to`] has made.
pub fn removed_from(text: &str) -> Option<String> {
    let (start, rest) = text.split_once(OPENING)?;
    let mut own = start.to_owned();
    for piece in rest.split(OPENING) {
        // A copy that was cut short lacks its last sign.
        own += piece.split_once(CLOSING).map_or("", |(_, after)| after);
    }
    Some(format!("{}\n", own.trim_end()))
}

/// The offset after the `{` of a class or a function.
fn start_of_body(node: Node<'_>) -> Option<usize> {
    let body = parts(node).find(|part| part.kind().ends_with("body") || part.kind() == "block")?;
    let first_token = within(body).find(|inner| inner.child_count() == 0)?;
    (first_token.kind() == "{").then(|| first_token.end_byte())
}
