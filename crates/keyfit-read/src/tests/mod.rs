//! Forms and errors kept as data, and inputs too large or too odd for that.

mod clutter;
mod pictures;
mod properties;
mod regular;

use std::io::{self, Read};

use super::{Note, Pair, Pairs, Problem, ReadError};

const ACCEPTED: &str = include_str!("../../tests/forms/accepted.txt");
const REFUSED: &str = include_str!("../../tests/forms/refused.txt");
const EVERYDAY: &str = include_str!("../../tests/forms/everyday.txt");
const ONE_GRID: &str = include_str!("../../tests/forms/one-grid.txt");

/// (name, text, expected) of each case in a data file.
fn cases(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let starts: Vec<usize> = file.match_indices("\n=== ").map(|(at, _)| at + 1).collect();
    let ends: Vec<usize> = starts[1..].iter().copied().chain([file.len()]).collect();
    starts.into_iter().zip(ends).map(|(start, end)| {
        let (name, rest) = file[start + "=== ".len()..end].split_once('\n').unwrap();
        let (text, expected) = rest.rsplit_once("---\n").unwrap_or((rest, "10/11 110/100/111"));
        (name, text, expected.trim_end())
    })
}

fn read_from(bytes: impl Read + 'static) -> Vec<Result<Pair, ReadError>> {
    Pairs::read(Box::new(bytes)).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

fn read(bytes: impl Into<Vec<u8>>) -> Vec<Result<Pair, ReadError>> {
    read_from(io::Cursor::new(bytes.into()))
}

fn summary(cases: Vec<Result<Pair, ReadError>>) -> String {
    let line = |case: Result<Pair, ReadError>| {
        outcome(case.map(|Pair { key, lock, notes }| (format!("{key} {lock}"), notes)))
    };
    cases.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// As the data files have it: the grids and any notes, or an error's place and kind.
fn outcome(result: Result<(String, Vec<Note>), ReadError>) -> String {
    let variant = |debug: String| debug.split([' ', '(']).next().unwrap().to_owned();
    match result {
        Ok((grids, notes)) => notes.iter().fold(grids.replace('\n', "/"), |line, note| {
            format!("{line} {}", variant(format!("{note:?}")))
        }),
        Err(ReadError { problem, place, .. }) => {
            let place = place.unwrap_or_default();
            format!("{}:{} {}", place.line, place.column, variant(format!("{problem:?}")))
        }
    }
}

/// Gives one byte a read, as a slow pipe may.
struct Trickle(io::Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(1);
        self.0.read(&mut buffer[..len])
    }
}

#[test]
fn each_case_gives_what_its_file_says() {
    let of_pairs = [ACCEPTED, REFUSED, EVERYDAY].into_iter().flat_map(cases);
    let of_pairs = of_pairs.map(|(name, text, expected)| (name, summary(read(text)), expected));
    let of_one_grid = cases(ONE_GRID).map(|(name, text, expected)| {
        let lone = crate::read_grid(Box::new(text.as_bytes()), Default::default());
        (name, outcome(lone.map(|lone| (lone.grid.to_string(), lone.notes))), expected)
    });
    let wrong: Vec<String> = of_pairs
        .chain(of_one_grid)
        .filter(|(_, got, expected)| got != expected)
        .map(|(name, got, expected)| format!("{name}: {got:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn encodings_line_ends_and_slow_pipes_change_nothing() {
    let all = cases(ACCEPTED).chain(cases(EVERYDAY));
    for (name, text, expected) in all.filter(|(_, text, _)| !text.starts_with("P1")) {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        let marked = format!("\u{FEFF}{text}");
        let mut variants = vec![
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            text.trim_end().into(),
            text.replace(' ', "\u{A0}").into_bytes(),
            text.replace(',', ",\u{200B}").into_bytes(),
        ];
        variants.extend(["\r\n", "\r", "\r\r\n"].map(|end| text.replace('\n', end).into_bytes()));
        if let (bytes, _, false) = encoding_rs::EUC_KR.encode(text) {
            variants.push(bytes.into_owned());
        }
        for (index, bytes) in variants.into_iter().enumerate() {
            assert_eq!(summary(read(bytes.clone())), expected, "{name}, variant {index}");
            assert_eq!(
                summary(read_from(Trickle(io::Cursor::new(bytes)))),
                expected,
                "{name}, variant {index}, slowly"
            );
        }
        let unmarked = summary(read(utf16(text, u16::to_le_bytes)));
        assert_eq!(unmarked, "0:0 NotText", "{name}, UTF-16 without a mark");
    }
}

#[test]
fn a_terminals_colours_are_dropped() {
    let log = "\x1B[1;32m10\x1B[0m\n11\n\n\x1B[31m[[0,1],[1,1]]\x1B[m";
    assert_eq!(summary(read(log)), "10/11 01/11");
    assert_eq!(summary(read("[[1]] [[0]] \x1B[3")), "1 0");
}

#[test]
fn endless_input_past_a_limit_is_refused() {
    let problem = |bytes: Box<dyn Read>| read_from(bytes).pop().unwrap().unwrap_err().problem;
    let of_text = |text: String| problem(Box::new(io::Cursor::new(text)));
    assert_eq!(of_text("[".repeat(1_000_000)), Problem::TooDeep(64));
    assert!(matches!(of_text("[[1]] ".repeat(150_000)), Problem::TooManyGrids(..)));
    assert!(matches!(of_text("a,".repeat(1_100_000)), Problem::TooManyTokens(..)));
    assert_eq!(problem(Box::new(io::repeat(0))), Problem::NotText);
    assert!(matches!(problem(Box::new(io::repeat(b'1'))), Problem::TooLong(..)));
    assert_eq!(summary(read("2\n\n".repeat(5000))), "1:1 NotACell");
    for text in ["1\n".repeat(65_537), "1".repeat(65_537), format!("[[{}]]", "1,".repeat(65_537))] {
        assert!(matches!(of_text(text), Problem::TooLarge(..)));
    }
}

#[test]
fn a_line_of_megabytes_is_read_and_its_columns_are_counted() {
    let grid = format!("[{}]", vec![format!("[{}1]", "0,".repeat(1499)); 1500].join(","));
    let line = format!("{{\"key\":{grid},\"lock\":[[2]]}}\n");
    let text = format!("{line}{}", line.replace('2', "1"));
    let mut cases = read(text);
    let pair = cases.pop().unwrap().unwrap();
    assert_eq!((pair.key.height(), pair.key.width(), pair.key.bumps()), (1500, 1500, 1500));
    assert_eq!(summary(cases), format!("1:{} NotACell", line.find('2').unwrap() + 1));
}
