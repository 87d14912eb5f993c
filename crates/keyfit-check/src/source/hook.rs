//! Makes a Java or Kotlin file start the self-test, at the judge and in an IDE. No line moves.

use super::outline::{Outline, parts, within};
use super::{SOLUTION, SourceCode};
use crate::Language;
use crate::splice::{Splice, apply};

const START: &str = "KeyfitSelfTest.start();";

/// The program with the calls, and the JVM's name for the class that has `solution`. That name is
/// empty for a top-level function in Kotlin.
pub(crate) fn with_self_test(source: &SourceCode) -> Option<(String, String)> {
    let outline = Outline::new(source.language, &source.text);
    let functions = outline.functions();
    let solution =
        functions.iter().rfind(|own| own.name == SOLUTION && own.parameters.len() == 2)?;
    let is_java = source.language == Language::Java;
    let after_brace = |node| {
        let body =
            parts(node).find(|part| part.kind().ends_with("body") || part.kind() == "block")?;
        within(body)
            .find(|own| own.child_count() == 0)
            .filter(|first| first.kind() == "{")
            .map(|brace| brace.end_byte())
    };

    // The judge makes an instance, and an IDE runs `main`.
    let mut splices = Vec::new();
    let main = functions.iter().find(|own| own.name == "main");
    splices.extend(
        main.and_then(|main| after_brace(main.node)).map(|at| Splice::at(at, format!(" {START}"))),
    );
    if let Some(at) = solution.class.and_then(after_brace) {
        let hook = match (is_java, main) {
            (true, None) => {
                format!(" {{ {START} }} public static void main(String[] args) {{ {START} }}")
            }
            (true, Some(_)) => format!(" {{ {START} }}"),
            (false, _) => format!(" init {{ {START} }};"),
        };
        splices.push(Splice::at(at, hook));
    }
    if !is_java && main.is_none() {
        splices.push(Splice::at(source.text.len(), format!("\nfun main() {{ {START} }}\n")));
    }

    let classes = std::iter::successors(solution.class, |class| class.parent());
    let mut names: Vec<&str> = classes
        .filter(|own| own.kind().ends_with("_declaration"))
        .map(|class| outline.field(class, "name"))
        .collect();
    names.reverse();
    Some((apply(&source.text, 0..source.text.len(), splices)?, names.join("$")))
}
