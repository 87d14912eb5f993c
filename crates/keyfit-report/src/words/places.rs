//! Words for lines of a solution, as its writer sees them.

use keyfit_source::{Layout, Place};

use super::{Lang, say};

/// `lines 3-5, 9`, or `cell 2, line 4`. In Korean it always ends in 줄.
pub fn lines(lang: Lang, lines: &[u32], layout: &Layout) -> String {
    let places: Vec<Place> = lines.iter().map(|&line| layout.place(line)).collect();
    let in_one_cell = |places: &[Place]| {
        let runs = places.chunk_by(|a, b| a.line + 1 == b.line).map(|run| match run {
            [first, .., last] => format!("{}-{}", first.line, last.line),
            _ => run[0].line.to_string(),
        });
        let list = runs.collect::<Vec<_>>().join(", ");
        let plural = if places.len() == 1 { "" } else { "s" };
        let cell = places[0].cell.map(|cell| say!(lang, "cell {cell}, ", "{cell}번째 셀의 "));
        cell.unwrap_or_default() + &say!(lang, "line{plural} {list}", "{list}번 줄")
    };
    places.chunk_by(|a, b| a.cell == b.cell).map(in_one_cell).collect::<Vec<_>>().join("; ")
}
