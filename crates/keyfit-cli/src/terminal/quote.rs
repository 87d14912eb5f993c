//! A few lines of the learner's code, with a piece underlined as a compiler does it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use keyfit_report::blocks::Quote;

use super::text;

/// The room for a line's number, and the bar after it.
const NUMBER: usize = 3;
const MARGIN: usize = NUMBER + " | ".len();

/// Its lines may lie far apart, so each is a snippet of its own, without the blank lines around it.
pub(super) fn underlined(Quote { lines, underlined: (marked, bytes), label }: &Quote) -> String {
    let mut out = String::new();
    for (position, (number, code)) in lines.iter().enumerate() {
        let (mut annotation, mut below) = (AnnotationKind::Visible.span(0..0), String::new());
        if position == *marked {
            let has_room =
                MARGIN + text::width(&code[..bytes.end]) + 1 + text::width(label) <= text::COLUMNS;
            let beside = (has_room && !label.is_empty()).then(|| label.replace('\u{A0}', " "));
            if !has_room && !label.is_empty() {
                below = text::paragraph(label, MARGIN);
            }
            annotation = AnnotationKind::Primary.span(bytes.clone()).label(beside);
        }
        let snippet = Snippet::source(code).line_start(*number as usize).annotation(annotation);
        let rendered =
            Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        let indent = " ".repeat(NUMBER.saturating_sub(number.to_string().len()));
        let is_blank = |row: &&str| anstream::adapter::strip_str(row).to_string().trim() == "|";
        out.extend(
            rendered.lines().filter(|row| !is_blank(row)).map(|row| format!("{indent}{row}\n")),
        );
        out += &below;
    }
    out
}
