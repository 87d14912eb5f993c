//! `keyfit find`. Files that other programs write are tested from Python, which has those programs.

use std::fs;

use crate::{Folder, finish, keyfit, run};

const CORNER: &str = "11/10";
const IMAGE: &str = "1101/1011";

#[test]
fn matches_are_listed_counted_and_given_as_json() {
    let listed = run(&["find", CORNER, IMAGE]);
    assert_eq!(listed.out, "row 0, col 0, not turned\nrow 0, col 2, turned 180° clockwise\n");
    assert_eq!((listed.code, &*listed.err), (0, ""));
    assert_eq!(
        run(&["find", CORNER, IMAGE, "--lang", "ko"]).out,
        "0행 0열, 돌리지 않음\n0행 2열, 시계 방향으로 180° 돌림\n"
    );
    assert_eq!(
        run(&["find", CORNER, IMAGE, "--json", "--no-turn"]).out,
        "{\"rotation\":0,\"mirrored\":false,\"row\":0,\"col\":0}\n"
    );
    assert_eq!(run(&["find", CORNER, IMAGE, "--count", "--mirror"]).out, "2\n");
    assert_eq!(run(&["find", CORNER, IMAGE, "--count", "--json"]).out, "{\"count\":2}\n");
    let mirrored = run(&["find", "110/011", "011/110", "--mirror", "--no-turn"]);
    assert_eq!(mirrored.out, "row 0, col 0, mirrored, not turned\n");
    assert_eq!(run(&["find", "##/#.", "##.#/#.##"]).out, listed.out);
    assert_eq!(finish(&mut keyfit(&["find", CORNER, "-", "--count"]), "##.#\n#.##\n").out, "2\n");
}

#[test]
fn no_match_exits_with_1_and_leaves_the_output_empty() {
    for (flags, out, err) in
        [(&[][..], "", "No match.\n"), (&["--json"], "", ""), (&["--count"], "0\n", "")]
    {
        let result = run(&[&["find", "00/00", IMAGE], flags].concat());
        assert_eq!((result.code, &*result.out, &*result.err), (1, out, err));
    }
    let swapped = run(&["find", IMAGE, CORNER]);
    assert!(swapped.code == 1 && swapped.err.contains("pattern (2×4) doesn't fit"), "{swapped:?}");
}

#[test]
fn errors_name_the_argument() {
    run(&["find", CORNER]).assert_error("missing <IMAGE>");
    run(&["find", CORNER, "[[2]]"]).assert_error("<argument 2>:1:3");
    run(&["find", CORNER, IMAGE, "--mask", "[[2]]"]).assert_error("<--mask>:1:3");
    run(&["find", CORNER, IMAGE, "--mask", "[[1]]"]).assert_error("the mask is 1×1; expected 2×2");
    run(&["find", "x1x\n001\n111", IMAGE]).assert_error("give a --mask");
    run(&["find", "1*0\n0*1", IMAGE]).assert_error("give a --mask");
    run(&["find", "111", IMAGE]).assert_error("write it as a list");
    run(&["find", "-", IMAGE, "--mask", "-"]).assert_error("only one of");
    run(&["find", CORNER, IMAGE, "--threshold", "256"]).assert_error("from 1 to 255");
}

#[test]
fn tones_can_be_chosen_in_every_command() {
    let folder = Folder::new();
    let (ramp, dot) = (folder.file("ramp", "P2 3 1 255 0 100 255"), folder.file("dot", "P1 1 1 1"));
    for command in ["find", "solve", "explain"] {
        run(&[command, &dot, &ramp]).assert_error("add --threshold 128");
        let exit = |flags: &[&str]| run(&[&[command, "[[1]]", &ramp], flags].concat()).code;
        assert_eq!(exit(&["--threshold", "200"]), 0, "{command}");
        assert_eq!(exit(&["--threshold", "200", "--invert"]), i32::from(command != "find"));
        let unused = run(&[command, "[[1]]", "[[0]]", "--invert"]);
        assert!(unused.err.contains("changed nothing"), "{unused:?}");
    }
    let pair = folder.file("pair", "P1 1 1 0\nP1 2 1 10");
    assert_eq!([run(&["solve", &pair]).code, run(&["solve", &pair, "--invert"]).code], [1, 0]);
}

#[test]
fn a_picture_that_may_be_white_on_black_gets_a_note() {
    let folder = Folder::new();
    let notes = |args: &[&str]| run(&[&["find"], args].concat()).err;
    let (dark, light) = (folder.file("dark", "P1 4 1 1110"), folder.file("light", "P1 4 1 1000"));
    assert!(notes(&["[[1]]", &dark]).contains("mostly dark"));
    assert!(notes(&["[[1,1,0]]", &light]).contains("With 0 and 1 exchanged"));
    assert!(notes(&[&dark, &dark, "--mask", &light]).contains("mask's dark pixels"));
    assert!(notes(&["[[1]]", "[[0]]", "--mask", "[[0]]"]).contains("The mask has no 1"));
    assert_eq!(notes(&["[[1,1]]", &light]), "No match.\n");
    for args in [&["[[1]]", &light][..], &["[[1]]", &dark, "--invert"], &[&dark, &dark]] {
        assert_eq!(notes(args), "");
    }
}

#[test]
fn a_blank_piece_of_a_picture_is_found_in_it() {
    let folder = Folder::new();
    let (piece, whole) = (folder.file("a", "P2 2 1 255 0 0"), folder.file("b", "P2 3 1 255 1 0 0"));
    assert_eq!(run(&["find", &piece, &whole]).out, "row 0, col 1, not turned\n");
}

/// The picture's palette index in each cell, as a digit: at its top-left pixel, or with a 1 in
/// `down` or `right`, at its last one that way.
fn drawn(
    path: &str,
    (height, width): (usize, usize),
    (down, right): (usize, usize),
) -> Vec<String> {
    let decoder = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let zoom = frame.width as usize / width;
    assert_eq!((frame.height as usize, frame.width as usize), (height * zoom, width * zoom));
    let index = |y: usize, x: usize| pixels[y * frame.line_size + x / 2] >> (4 - x % 2 * 4) & 15;
    let pixel = |cell: usize, far: usize| cell * zoom + far * (zoom - 1);
    let row = |row| {
        (0..width).map(|col| index(pixel(row, down), pixel(col, right)).to_string()).collect()
    };
    (0..height).map(row).collect()
}

#[test]
fn the_picture_marks_the_cells_that_match() {
    // 0 and 1 are plain cells, 2 and 3 are in a halo, and 4 and 5 in a match.
    let folder = Folder::new();
    let path = folder.path("found.png");
    assert_eq!(run(&["find", CORNER, "11001/10011/00000", "--png", &path]).code, 0);
    assert_eq!(drawn(&path, (3, 5), (0, 0)), ["55045", "54055", "00000"]);
    // 6 is a line between cells, and 7 an outline.
    assert_eq!(drawn(&path, (3, 5), (0, 1)), ["67767", "67767", "66666"]);
    assert_eq!(drawn(&path, (3, 5), (1, 0)), ["66666", "77677", "66666"]);

    assert_eq!(run(&["find", "00/00", "0011/1010", "--mask", CORNER, "--png", &path]).code, 0);
    assert_eq!(drawn(&path, (2, 4), (0, 0)), ["4411", "1410"]);

    let wide = format!("[[{}1{}]]", "0,".repeat(127), ",0".repeat(122));
    assert_eq!(run(&["find", "[[1]]", &wide, "--png", &path]).code, 0);
    assert_eq!(
        drawn(&path, (1, 250), (0, 0)),
        [format!("{}22522{}", "0".repeat(125), "0".repeat(120))]
    );
}

#[test]
fn the_picture_replaces_only_a_picture_that_is_no_input() {
    let folder = Folder::new();
    let notes = folder.file("notes.png", "메모");
    run(&["find", CORNER, IMAGE, "--png", &notes]).assert_error("is not a PNG");
    assert_eq!(fs::read_to_string(notes).unwrap(), "메모");
    let mask = folder.file("mask", CORNER);
    run(&["find", CORNER, IMAGE, "--mask", &mask, "--png", &mask]).assert_error("also an input");
    run(&["find", CORNER, IMAGE, "--png", &folder.path("no/such.png")]).assert_error("can't write");
}
