//! The fast path for regular text, against the tolerant reader.

use std::io::{self, Read};

use fearless_simd::Level;
use keyfit::Grid;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::Trickle;
use crate::regular::{self, Reading};

/// `[opening, what follows a cell's digit, separator, between rows, ending]`. `@` stands for a header's
/// numbers, and `#` for a row's.
const LAYOUTS: [[&str; 5]; 14] = [
    ["", "", "", "\n", ""],
    ["", "", " ", "\n", "\n"],
    ["\u{FEFF}", "", ",", "\r\n", "\r\n"],
    ["", "", ", ", "\n", "\n\n"],
    ["", ".0", ";", "\n", "\n"],
    ["", ".", "\t", "\n", "\n"],
    ["", ".000000000000000000e+00", " ", "\n", "\n"],
    ["@\n", "", ",", "\n", "\n"],
    [",@\n#,", "", ",", "\n#,", "\n"],
    ["\t@\r\n#\t", ".0", "\t", "\r\n#\t", "\r\n"],
    ["[[", "", ",", "],[", "]]"],
    ["[[", ".0", ", ", "], [", "]]\n"],
    ["[\n  [", "", ", ", "],\n  [", "]\n]\n"],
    ["[\n    [\n        ", "", ",\n        ", "\n    ],\n    [\n        ", "\n    ]\n]"],
];

fn written(grid: &Grid, [opening, fraction, separator, between, ending]: [&str; 5]) -> Vec<u8> {
    let header: Vec<String> = (0..grid.width()).map(|col| col.to_string()).collect();
    let mut text = String::new();
    for (number, row) in grid.to_rows().iter().enumerate() {
        let before = if number == 0 { opening } else { between };
        text += &before.replace('@', &header.join(separator)).replace('#', &number.to_string());
        text +=
            &row.iter().map(|cell| format!("{cell}{fraction}")).collect::<Vec<_>>().join(separator);
    }
    (text + ending).into_bytes()
}

fn noise(height: usize, width: usize, random: &mut TestRng) -> Grid {
    Grid::from_fn(height, width, |_, _| random.random()).unwrap()
}

fn by_the_fast_path(bytes: impl Read + 'static, level: Level) -> Option<Grid> {
    match regular::read(Box::new(crate::decode::without_byte_order_mark(bytes)), level).unwrap() {
        Reading::Regular(grid) => Some(grid),
        Reading::Irregular(_) => None,
    }
}

#[test]
fn each_layout_takes_the_fast_path_at_each_width() {
    let random = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[23; 32]);
    for layout in LAYOUTS {
        for width in (32..=130).chain([4097]) {
            let grid = noise(3 + width % 3, width, random);
            let text = written(&grid, layout);
            let expected = Some(grid);
            for level in [Level::new(), Level::baseline()] {
                let got = by_the_fast_path(io::Cursor::new(text.clone()), level);
                assert_eq!(got, expected, "{layout:?}, {width}");
            }
            if width % 16 == 1 {
                crate::fuzz(&text);
                assert_eq!(
                    by_the_fast_path(Trickle(io::Cursor::new(text)), Level::new()),
                    expected
                );
            }
        }
    }
}

#[test]
fn the_widest_rows_take_it_too() {
    let grid = noise(3, 65_536, &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[24; 32]));
    for layout in [LAYOUTS[6], LAYOUTS[8], LAYOUTS[13]] {
        let text = io::Cursor::new(written(&grid, layout));
        assert_eq!(by_the_fast_path(text, Level::new()).as_ref(), Some(&grid));
    }
}

#[test]
fn a_mangled_text_is_read_as_the_tolerant_reader_reads_it() {
    let random = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[25; 32]);
    let marks = b"0011 2,;.e+-[]\t\r\n#\"";
    for round in 0..4000 {
        let grid = noise(random.random_range(1..6), random.random_range(32..70), random);
        let mut text = written(&grid, LAYOUTS[round % LAYOUTS.len()]);
        // Slips at either end are the likeliest to be overlooked.
        let near = random.random_range(0..8);
        let at = [near, text.len() - 1 - near, random.random_range(0..text.len())][round % 3];
        let mark = marks[random.random_range(0..marks.len())];
        match random.random_range(0..4) {
            0 => text[at] = mark,
            1 => text.insert(at, mark),
            2 => drop(text.remove(at)),
            _ => text.truncate(at),
        }
        crate::fuzz(&text);
    }
}

#[test]
fn a_surprise_far_into_a_text_is_reported_at_its_place() {
    let grid = noise(700, 300, &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[26; 32]));
    let mut text = written(&grid, LAYOUTS[1]);
    text[650 * 600 + 10] = b'2';
    let error = crate::read_grid(Box::new(io::Cursor::new(text)), Default::default()).unwrap_err();
    assert_eq!(error.place.map(|place| (place.line, place.column)), Some((651, 11)));
}
