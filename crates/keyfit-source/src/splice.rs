//! Changes to a text, each by its place in the unchanged text.

use std::ops::Range;

/// Text that takes the place of a range of the source, which may be empty.
#[derive(Clone, Debug)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn at(offset: usize, text: impl Into<String>) -> Self {
        Self { range: offset..offset, text: text.into() }
    }
}

/// The text of `range` with the splices made. `None` if two of them overlap or one sticks out.
pub fn apply(text: &str, range: Range<usize>, mut splices: Vec<Splice>) -> Option<String> {
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut result, mut done) = (String::new(), range.start);
    for splice in splices {
        result += text.get(done..splice.range.start)?;
        result += &splice.text;
        done = splice.range.end;
    }
    Some(result + text.get(done..range.end)?)
}

/// Where `offset` was before the splices `made`, which are in order. `None` within one's text.
pub(crate) fn offset_before(made: &[Splice], offset: usize) -> Option<usize> {
    // The ends of the last splice passed, in the old text and in the new.
    let (mut old_end, mut new_end) = (0, 0);
    for splice in made {
        let new_start = new_end + (splice.range.start - old_end);
        if offset <= new_start {
            break;
        }
        (old_end, new_end) = (splice.range.end, new_start + splice.text.len());
    }
    Some(old_end + offset.checked_sub(new_end)?)
}
