//! The reader's one rule. A pair is written in a random form, with labels, remarks, headers and
//! typing errors at random places. It must be read as that pair, or refused.

use keyfit::Grid;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::read;
use crate::cell::{self, WILDCARDS};

/// `[grid open, row open, cell separator, row close, row separator, grid close]`.
const FORMS: [[&str; 6]; 16] = [
    ["", "", " ", "", "\n", ""],
    ["", "", "", "", "\n", ""],
    ["", "", ",", "", "\n", ""],
    ["", "", ", ", "", "\n", ""],
    ["", "", "\t", "", "\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["", "[", ", ", "]", "\n", ""],
    ["", "", " ", "", "\n\n", ""],
    ["", "", " ", "", "; ", ""],
    ["", "", "", "", "/", ""],
    ["\"\"\"", "", "", "", "\n", "\"\"\""],
    ["[", "", " ", "", "\n", "]"],
    ["[", "[", ", ", "]", ", ", "]"],
    ["[", "[", " ", "]", "\n ", "]"],
    ["new int[][] {\n", "{", ",", "}", ",\n", "\n};"],
    ["[", "\"", "", "\"", ",\n", "]"],
];
const LABELS: [&str; 9] =
    ["@:\n", "@\n", "@ = ", "@: ", "@ ", "## @\n\n", "my_@ =\n", "[@]\n", "@ 1\n"];
const NAMELESS: [&str; 7] = ["", "", "입력: ", "Test 1\n", "grid = ", "Example 10:\n", "> "];
const REMARKS: [&str; 8] = [
    " <- here",
    " # 1 1",
    "  (one bump)",
    ",,1 = bump",
    " 여기가 홈",
    " // 0",
    " -> ok?",
    "\tsee (1, 1)",
];
const ASIDES: [&str; 7] =
    ["1 = bump, 0 = groove", "true", "answer: 1", "A B C", "2020 KAKAO", "-----", "왜 안 되죠?"];
const TYPOS: [&str; 11] = ["l", "O", "o", "2", "x", "", "11", "?", "1.5", "-1", "ㅇ"];

struct Writer(TestRng);

impl Writer {
    fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of `choices`, once in so many times.
    fn sometimes(&mut self, times: usize, choices: &[&'static str]) -> &'static str {
        if self.below(times) == 0 { self.pick(choices) } else { "" }
    }

    fn written(&mut self, grid: &Grid, form: [&str; 6], label: &str) -> String {
        let [open, row_open, comma, row_close, row_comma, close] = form;
        let text = |row: &Vec<u8>| row.iter().map(u8::to_string).collect();
        let mut rows: Vec<Vec<String>> = grid.to_rows().iter().map(text).collect();
        if self.below(4) == 0 {
            let (row, col) = (self.below(grid.height()), self.below(grid.width()));
            rows[row][col] = self.pick(&TYPOS).into();
        }
        let is_table =
            open.is_empty() && !comma.is_empty() && row_comma == "\n" && label.ends_with('\n');
        if is_table && self.below(4) == 0 {
            let first = self.below(2);
            let mut header: Vec<String> =
                (first..first + grid.width()).map(|number| number.to_string()).collect();
            if self.below(2) == 0 {
                (first..)
                    .zip(&mut rows)
                    .for_each(|(number, row)| row.insert(0, number.to_string()));
                header.insert(0, String::new());
            }
            rows.insert(0, header);
        }
        let mut text = format!("{label}{open}");
        for (index, row) in rows.iter().enumerate() {
            let end = if index + 1 == rows.len() { close } else { row_comma };
            let (marks, line_end) = end.split_at(end.find('\n').unwrap_or(end.len()));
            let is_line_end = !line_end.is_empty() || index + 1 == rows.len();
            let remark = if is_line_end { self.sometimes(10, &REMARKS) } else { "" };
            text += &format!("{row_open}{}{row_close}{marks}{remark}{line_end}", row.join(comma));
        }
        text
    }

    fn pair(&mut self, key: &Grid, lock: &Grid) -> String {
        let form = self.pick(&FORMS);
        let names = self.pick(&[["key", "lock"], ["열쇠", "자물쇠"], ["", ""]]);
        let label = self.pick(if names[0].is_empty() { &NAMELESS[..] } else { &LABELS });
        let mut parts = [(key, names[0]), (lock, names[1])].map(|(grid, name)| {
            let aside = self.sometimes(5, &ASIDES);
            format!("{}\n{aside}", self.written(grid, form, &label.replace('@', name)))
        });
        if !names[0].is_empty() && self.below(2) == 0 {
            parts.reverse();
        }
        format!("{}\n{}", self.sometimes(3, &ASIDES), parts.join(self.pick(&["\n", "\n\n"])))
    }
}

#[test]
fn a_cluttered_pair_is_read_rightly_or_refused() {
    const ROUNDS: usize = 20_000;
    let mut writer = Writer(TestRng::from_seed(RngAlgorithm::ChaCha, &[13; 32]));
    let (mut read_rightly, mut misread) = (0, Vec::new());
    for _ in 0..ROUNDS {
        let key_side = 3 + writer.below(3);
        let [key, lock] = [key_side, key_side + writer.below(3)]
            .map(|side| Grid::from_fn(side, side, |_, _| writer.below(2) == 1).unwrap());
        let text = writer.pair(&key, &lock);
        let cases = read(text.clone());
        match &cases[..] {
            [Ok(pair)] if pair.key == key && pair.lock == lock => read_rightly += 1,
            _ if cases.iter().any(Result::is_err) => {}
            _ => misread.push(format!("{text}\n-> {}", super::summary(cases))),
        }
    }
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(8)].join("\n=====\n")
    );
    // Four in ten have a typing error, and some forms can't take a remark.
    assert!(read_rightly > ROUNDS * 2 / 5, "{read_rightly}");
}

#[test]
fn wildcards_in_every_row_are_never_dropped_in_silence() {
    let mut writer = Writer(TestRng::from_seed(RngAlgorithm::ChaCha, &[14; 32]));
    let mut misread = Vec::new();
    for _ in 0..10_000 {
        let [open, row_open, comma, row_close, row_comma, close] = writer.pick(&FORMS);
        let wildcard = writer.pick(&WILDCARDS).to_string();
        // Narrower rows may be sound as they are: `**1/0**` is a column in bold.
        let (height, width) = (2 + writer.below(3), 4 + writer.below(3));
        let columns = [writer.below(width), writer.below(width)];
        let slant = writer.below(2);
        let mut rows = Vec::new();
        for row in 0..height {
            let mut cells: Vec<&str> = (0..width).map(|_| writer.pick(&["0", "1"])).collect();
            columns.iter().for_each(|col| cells[(col + slant * row) % width] = &wildcard);
            rows.push(format!("{row_open}{}{row_close}", cells.join(comma)));
        }
        let is_decimals = rows.iter().all(|row| cell::value(row).is_some());
        let text = format!("{open}{}{close}", rows.join(row_comma));
        let bytes = Box::new(std::io::Cursor::new(text.clone()));
        if let Ok(lone) = crate::read_grid(bytes, Default::default())
            && lone.notes.is_empty()
            && !is_decimals
        {
            misread.push(format!("{text:?} -> {:?}", lone.grid.to_string()));
        }
    }
    assert!(misread.is_empty(), "{} misread:\n{}", misread.len(), misread.join("\n"));
}
