//! Finds the brace that lacks its partner. A compiler notices that only at the end of the file.

use crate::syntax::outline::{Outline, line_of, within};

/// `None` unless more braces open than close. A `}` that is indented less than the line of the `{` that
/// it would close was meant for an outer one.
pub(crate) fn unclosed(outline: &Outline<'_>) -> Option<u32> {
    let lines: Vec<&str> = outline.text.lines().collect();
    let line = |number: u32| lines.get(number as usize - 1).copied().unwrap_or("");
    let indentation = |number: u32| line(number).len() - line(number).trim_start().len();
    let (mut open, mut skipped) = (Vec::new(), None);
    for token in within(outline.root()).filter(|node| node.child_count() == 0 && !node.is_missing())
    {
        let number = line_of(token);
        match token.kind() {
            "{" | "${" => open.push(number),
            "}" => {
                let opener = open.pop()?;
                let starts_its_line = line(number).trim_start().starts_with('}');
                if starts_its_line && indentation(number) < indentation(opener) {
                    skipped = skipped.or(Some(opener));
                }
            }
            _ => {}
        }
    }
    open.pop().map(|last| skipped.unwrap_or(last))
}
