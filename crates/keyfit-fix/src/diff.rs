//! A unified diff that `git apply` and `patch -p1` take. They compare bytes, so its old lines are those
//! of the file as it was saved.

use keyfit_source::Saved;
use similar::{ChangeTag, DiffOp, TextDiff};

/// `groups` are the hunks of `diff`, whose old text has the lines of `saved` with any line ends.
pub(crate) fn unified(
    saved: &Saved,
    diff: &TextDiff<'_, '_, str>,
    groups: &[Vec<DiffOp>],
) -> String {
    let saved_lines: Vec<&str> = saved.text.split_inclusive('\n').collect();
    let mut text = format!("--- {}\n+++ {}\n", name(saved, "a"), name(saved, "b"));
    for group in groups {
        let mut lines = Vec::new();
        let (mut old_start, mut new_start) =
            (group[0].old_range().start, group[0].new_range().start);
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            let as_saved = change.old_index().and_then(|index| saved_lines.get(index));
            lines.push((change.tag(), as_saved.copied().unwrap_or(change.value()).to_owned()));
        }
        if saved.text.starts_with(BOM) && new_start == 0 {
            keep_the_mark_first(&mut lines);
        }
        if saved.is_recoded {
            let dropped = narrow_to_ascii(&mut lines);
            (old_start, new_start) = (old_start + dropped, new_start + dropped);
        }
        text += &hunk(old_start, new_start, &lines);
    }
    text
}

const BOM: char = '\u{FEFF}';

type Line = (ChangeTag, String);

/// The old first line has the byte-order mark. If that line is changed, its successor gets it.
fn keep_the_mark_first(lines: &mut [Line]) {
    if let Some((ChangeTag::Insert, first)) =
        lines.iter_mut().find(|(tag, _)| *tag != ChangeTag::Delete)
    {
        first.insert(0, BOM);
    }
}

/// A diff that is all ASCII applies whatever encoding it is saved in. So context with other letters is
/// dropped, but for the one line on each side that `git apply` wants. Returns the lines dropped at the top.
fn narrow_to_ascii(lines: &mut Vec<Line>) -> usize {
    let is_spare = |outer: &Line, inner: &Line| {
        outer.0 == ChangeTag::Equal && inner.0 == ChangeTag::Equal && !outer.1.is_ascii()
    };
    if matches!(&lines[..], [.., inner, outer] if is_spare(outer, inner)) {
        lines.pop();
    }
    let drops_the_first = matches!(&lines[..], [outer, inner, ..] if is_spare(outer, inner));
    lines.drain(..usize::from(drops_the_first)).count()
}

/// The starts count from 0.
fn hunk(old_start: usize, new_start: usize, lines: &[Line]) -> String {
    let range = |start: usize, absent: ChangeTag| {
        let count = lines.iter().filter(|(tag, _)| *tag != absent).count();
        format!("{},{count}", start + usize::from(count > 0))
    };
    let (old, new) = (range(old_start, ChangeTag::Insert), range(new_start, ChangeTag::Delete));
    let mut text = format!("@@ -{old} +{new} @@\n");
    for (tag, line) in lines {
        text += &format!("{tag}{line}");
        if !line.ends_with('\n') {
            text += "\n\\ No newline at end of file\n";
        }
    }
    text
}

/// As git writes it: with a tab after a name that has spaces, and in quotes if bytes need escaping.
fn name(saved: &Saved, side: &str) -> String {
    let path = format!("{side}/{}", saved.path);
    let needs_escaping = |byte: u8| {
        byte.is_ascii_control() || b"\"\\".contains(&byte) || (saved.is_recoded && !byte.is_ascii())
    };
    if path.bytes().any(needs_escaping) {
        let escaped = |byte: u8| {
            if needs_escaping(byte) || !byte.is_ascii() {
                format!("\\{byte:03o}")
            } else {
                char::from(byte).into()
            }
        };
        format!("\"{}\"", path.bytes().map(escaped).collect::<String>())
    } else if path.contains(' ') {
        path + "\t"
    } else {
        path
    }
}
