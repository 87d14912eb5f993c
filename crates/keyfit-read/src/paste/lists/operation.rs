//! Finds code that works on a list, as `1 - np.array([…]).T` does. keyfit reads the list alone.

use super::shape::{Part, Shape, Shapes};
use crate::paste::names;
use crate::paste::tokens::Kind;

/// A function or a method with one of these in its name leaves the cells as they are.
const HARMLESS: &str = "array list vec tuple matrix tensor frame grid rows copy clone type int bool float \
    constant freeze cuda unwrap parse load dump print show assert solution append push add string numpy";

/// One with one of these changes them, whatever else is in its name: `rotate_grid`.
const CHANGING: &str = "transpos revers flip rot mirror reflect inver shift";

/// The place of the first operation on the grid whose bracket is `open`, from the inside out.
pub(super) fn on(shapes: &Shapes<'_>, open: usize) -> Option<usize> {
    let tokens = shapes.tokens;
    let touches_previous = |index: usize| {
        let pair = tokens.list.get(index.wrapping_sub(1)).zip(tokens.list.get(index));
        pair.is_some_and(|(previous, token)| previous.end() == token.start())
    };
    let is_harmless = |name: usize| {
        let word = tokens.text_of(name).to_ascii_lowercase();
        let is_known = has_any(&word, HARMLESS) || matches!(&*word, "of" | "to" | "log");
        (is_known || names::role_of(&word).is_some()) && !has_any(&word, CHANGING)
    };
    let (mut first, mut after) = (open, shapes.after(open));
    let operation = loop {
        let before = first.wrapping_sub(1);
        // A chain of methods may go on in the next line.
        if tokens.kind(after) == Kind::Newline && tokens.text_of(after + 1) == "." {
            after += 1;
        }
        let is_a_member = tokens.text_of(after) == "."
            && tokens.kind(after + 1) == Kind::Word
            && touches_previous(after + 1);
        if is_a_member && is_harmless(after + 1) {
            after =
                if tokens.text_of(after + 2) == "(" { shapes.after(after + 2) } else { after + 2 };
            continue;
        }
        let is_subscript = tokens.text_of(after) == "["
            && touches_previous(after)
            && shapes.of(after) != Shape::Grid;
        if is_a_member || is_subscript || has_operator_after(shapes, first, after) {
            break after - usize::from(after == tokens.list.len());
        }
        if has_operator_before(shapes, first) {
            break before;
        }
        // Wolfram's calls have square brackets, and other languages' may name their argument.
        let is_named = tokens.text_of(before) == "=" && first >= 3;
        let before = if is_named { first - 3 } else { before };
        // A call with two grids is that of a solution, whose result is no grid.
        let grids = || shapes.parts(before).filter(|&(_, part)| part == Part::Grids).count();
        if !matches!(tokens.text_of(before), "(" | "[")
            || tokens.kind(before) != Kind::Open
            || grids() > 1
        {
            return None;
        }
        (first, after) = (before, shapes.after(before));
        let name = first.wrapping_sub(1);
        if tokens.kind(name) == Kind::Word && touches_previous(first) {
            if !is_harmless(name) {
                break name;
            }
            first = name;
            while first >= 2 && tokens.text_of(first - 1) == "." {
                first -= 2;
            }
        }
    };
    Some(tokens.list[operation].start())
}

fn has_any(text: &str, parts: &str) -> bool {
    let text = text.to_ascii_lowercase();
    parts.split(' ').any(|part| text.contains(part))
}

/// `1 - …`, `~…`, `zip(*…)`, `f @ …`, `transpose …` or `[… for row in …]`. A dash alone is a bullet, and stars are emphasis.
fn has_operator_before(shapes: &Shapes<'_>, first: usize) -> bool {
    let (tokens, earlier) = (shapes.tokens, first.wrapping_sub(2));
    let in_a_comprehension =
        || (2..6).any(|back| tokens.text_of(first.wrapping_sub(back)) == "for");
    // `Example 1 - …`
    let is_a_caption = || {
        tokens.kind(earlier) == Kind::Numbers && tokens.kind(earlier.wrapping_sub(1)) == Kind::Word
    };
    match tokens.text_of(first.wrapping_sub(1)) {
        "~" | "!" | "-" | "^" | "*" | "==" => {
            (matches!(tokens.kind(earlier), Kind::Numbers | Kind::Open) && !is_a_caption())
                || tokens.text_of(earlier) == ")"
                || tokens.text_of(earlier) == "="
        }
        "in" => in_a_comprehension() && tokens.text_of(shapes.after(first)) == "]",
        "@" | "$" => tokens.kind(earlier) != Kind::Newline,
        word => tokens.kind(first.wrapping_sub(1)) == Kind::Word && has_any(word, CHANGING),
    }
}

/// `… ^ 1`, `… == 0`, Wolfram's `… // Transpose`, or MATLAB's `…'`.
fn has_operator_after(shapes: &Shapes<'_>, first: usize, after: usize) -> bool {
    let tokens = shapes.tokens;
    let (before, rest) =
        (&tokens.text[..tokens.list[first].start()], &tokens.text[tokens.list[after - 1].end()..]);
    let is_in_quotes = || before.rsplit('\n').next().is_some_and(|line| line.contains('\''));
    let operator = matches!(tokens.text_of(after), "-" | "^" | "==" | "<" | "*");
    let postfix = tokens.text_of(after).strip_prefix("//").map(str::trim);
    [" != 0", " != 1", "!=0", "!=1", " |> ", " %>% ", ".'", "ᵀ", "^T"]
        .iter()
        .any(|start| rest.starts_with(start))
        || postfix.is_some_and(|name| !name.contains(' ') && has_any(name, CHANGING))
        || (operator && matches!(tokens.text_of(after + 1), "0" | "1"))
        || (rest.starts_with('\'') && !rest.starts_with("'''") && !is_in_quotes())
}
