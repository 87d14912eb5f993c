//! Random pairs written in every form and read back, and mangled bytes.

use keyfit::Grid;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{ACCEPTED, ONE_GRID, REFUSED, cases, pictures, read};

type Rows = Vec<Vec<u8>>;

fn rows() -> impl Strategy<Value = Rows> {
    let width = prop_oneof![1..9_usize, 60..70_usize, 126..131_usize];
    (1..7_usize, width).prop_flat_map(|(height, width)| vec(vec(0..2_u8, width), height))
}

/// `[grid open, row open, groove, bump, cell separator, row close, row separator, grid close]`.
const STYLES: [[&str; 8]; 16] = [
    ["[", "[", "0", "1", ",", "]", ",", "]"],
    ["[", "[", "0", "1", ", ", "]", ", ", "]"],
    ["[\n", "[ ", "0", "1", " , ", ", ]", ",\n", ",\n]"],
    ["(", "(", "False", "True", ", ", ",)", ", ", ",)"],
    ["new int[][]{", "new int[]{", "0", "1", ", ", "}", ", ", "}"],
    ["arrayOf(", "intArrayOf(", "0", "1", ", ", ")", ",\n", ")"],
    ["array([", "[", "0.", "1.", " ", "]", "\n ", "], dtype=float32)"],
    ["[", "[", "0", "1", " ", "]", "\n ", "]"],
    ["[", "\"", "0", "1", "", "\"", ", ", "]"],
    ["\n", "", "0", "1", "", "", "\n", "\n"],
    ["\n", "", "0", "1", " ", "", "\n", "\n"],
    ["\n", "", "0", "1", "\t", "\t", "\r\n", "\n"],
    ["\n", "", "0", "1", ",", ",,", "\n", "\n"],
    ["\n", ";", "0.0", "1.0", ";", "", "\n", "\n"],
    ["\n", "", "FALSE", "TRUE", ",", "", "\n", "\n"],
    ["\n", "", ".", "#", "", "", "\n", "\n"],
];

fn written(
    rows: &Rows,
    [open, row_open, groove, bump, comma, row_close, row_comma, close]: [&str; 8],
) -> String {
    let row = |cells: &Vec<u8>| {
        cells.iter().map(|&cell| [groove, bump][usize::from(cell)]).collect::<Vec<_>>().join(comma)
    };
    let rows: Vec<String> =
        rows.iter().map(|cells| format!("{row_open}{}{row_close}", row(cells))).collect();
    format!("{open}{}{close}", rows.join(row_comma))
}

fn raw_pbm(rows: &Rows) -> Vec<u8> {
    // Padding bits are set, as they may be in any PBM.
    let byte = |cells: &[u8]| (0..8).fold(0, |byte, bit| byte << 1 | cells.get(bit).unwrap_or(&1));
    let pixels = rows.iter().flat_map(|row| row.chunks(8).map(byte));
    format!("P4\n{} {}\n", rows[0].len(), rows.len()).bytes().chain(pixels).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(60059), failure_persistence: None, cases: 400, ..Default::default() })]

    #[test]
    fn every_form_reads_back(key in rows(), lock in rows()) {
        let may_have_a_header = |rows: &Rows| rows.len() == 3 && rows[0] == [0, 1];
        prop_assume!(!may_have_a_header(&key) && !may_have_a_header(&lock));
        let mut texts: Vec<Vec<u8>> = vec![[raw_pbm(&key), raw_pbm(&lock)].concat()];
        for (index, style) in STYLES.into_iter().enumerate() {
            let (k, l) = (written(&key, style), written(&lock, style));
            // One quoted digit is a cell, so a column can't be written as strings.
            if style[1] == "\"" && key[0].len().min(lock[0].len()) == 1 {
                continue;
            }
            texts.push(format!("자물쇠: {l}\nthe_key = {k}\n").into());
            texts.push(format!("{k}\n\n{l}").into());
            if index < 9 {
                texts.push(format!("check(solution({k}, {l}), true);").into());
                texts.push(format!("{{\"lock\":{l},\"key\":{k}}}\n").into());
            }
            if index == 9 || index == 10 {
                texts.push(format!("P1 {} {}{k}P1 {} {}{l}", key[0].len(), key.len(), lock[0].len(), lock.len()).into());
            }
        }
        let expected = (Grid::from_rows(&key).unwrap(), Grid::from_rows(&lock).unwrap());
        for text in texts {
            let got: Vec<_> = read(text.clone()).into_iter().map(|case| case.map(|pair| (pair.key, pair.lock))).collect();
            prop_assert!(matches!(&got[..], [Ok(pair)] if *pair == expected), "{}\n{got:?}", String::from_utf8_lossy(&text));
        }
    }

    #[test]
    fn mangled_bytes_never_panic(edits in vec((any::<prop::sample::Index>(), 0..4_u8, any::<u8>()), 1..5)) {
        let texts = [ACCEPTED, REFUSED, ONE_GRID].into_iter().flat_map(cases).map(|(_, text, _)| text.as_bytes().to_vec());
        let binary = [raw_pbm(&vec![vec![1; 9]; 3]), pictures::grey(2, &[0, 255, 255, 0])];
        for mut bytes in texts.chain(binary) {
            for &(index, edit, byte) in &edits {
                let (at, marks) = (index.index(bytes.len() + 1), b"[]{}(),;:=\"'#/*\\\n 01.");
                match edit {
                    0 => bytes.insert(at, byte),
                    1 => bytes.insert(at, marks[usize::from(byte) % marks.len()]),
                    2 => drop(bytes.drain(at..(at + 1).min(bytes.len()))),
                    _ => bytes.truncate(at),
                }
            }
            crate::fuzz(&bytes);
        }
    }
}
