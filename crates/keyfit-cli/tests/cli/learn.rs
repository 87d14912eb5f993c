//! From a skeleton to a pass, piece by piece, and the review of that pass.

use crate::{Folder, Run, has_tools, run};

const TURN: &str = "
def rotate(key):
    return [list(row) for row in zip(*key[::-1])]
";
const SETUP: &str = "
def make_board(key, lock):
    n, pad = len(lock), len(key) - 1
    board = [[0] * (n + 2 * pad) for _ in range(n + 2 * pad)]
    for r in range(n):
        for c in range(n):
            board[r + pad][c + pad] = lock[r][c]
    return board
";
const TEST: &str = "
def fits(board, key, row, col, n):
    m, pad = len(key), (len(board) - n) // 2
    for r in range(pad, pad + n):
        for c in range(pad, pad + n):
            total = board[r][c]
            if 0 <= r - row < m and 0 <= c - col < m:
                total += key[r - row][c - col]
            if total != 1:
                return False
    return True
";
const TEST_ON_A_SHALLOW_COPY: &str = "
def fits(board, key, row, col, n):
    m, pad = len(key), (len(board) - n) // 2
    copy = board[:]
    for r in range(m):
        for c in range(m):
            copy[row + r][col + c] += key[r][c]
    return all(copy[pad + r][pad + c] == 1 for r in range(n) for c in range(n))
";
const SLIDE: &str = "
def solution(key, lock):
    board = make_board(key, lock)
    for _ in range(4):
        key = rotate(key)
        for row in range(len(board) - len(key) + 1):
            for col in range(len(board) - len(key) + 1):
                if fits(board, key, row, col, len(lock)):
                    return True
    return False
";
const NO_SLIDE: &str = "\ndef solution(key, lock):\n    return False\n";
const NO_TEST: &str = "\ndef fits(board, key, row, col, n):\n    pass\n";

fn check(name: &str, code: &str, options: &[&str]) -> Run {
    run(&[&["check", "--count", "100", &Folder::new().file(name, code)], options].concat())
}

/// The states of the turn, the setup, the test and the slide.
fn states(name: &str, code: &str) -> String {
    let report = check(name, code, &["--json", "--no-fix"]).json();
    let pieces = report["pieces"].as_array().unwrap();
    assert!(
        pieces.iter().map(|it| &it["piece"]).eq(&["turn", "setup", "test", "slide"]),
        "{report}"
    );
    pieces.iter().map(|it| it["state"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn edited(code: &str, from: &str, to: &str) -> String {
    assert!(code.contains(from), "{from}");
    code.replacen(from, to, 1)
}

fn skeleton(language: &str, name: &str, lang: &str) -> String {
    let folder = Folder::new();
    assert_eq!(run(&["learn", "--as", language, "--lang", lang, &folder.path(name)]).code, 0);
    std::fs::read_to_string(folder.path(name)).unwrap()
}

#[test]
fn a_file_that_exists_is_never_overwritten() {
    let folder = Folder::new();
    let file = folder.file("mine.py", "my work");
    run(&["learn", "--as", "python", &file]).assert_error("exists");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "my work");
    run(&["learn", "--as", "java", &folder.path("new.py")]).assert_error(".java");
    run(&["learn", "--as", "swift", &folder.path("new.swift")]).assert_error("kotlin");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_fresh_skeleton_runs_and_has_no_piece() {
    for (language, name, tool) in [("python", "a.py", "python3"), ("javascript", "a.js", "node")] {
        if has_tools(&[tool]) {
            let code = skeleton(language, name, "ko");
            assert!(code.contains("열쇠") && !skeleton(language, name, "en").contains("열쇠"));
            assert_eq!(states(name, &code), "missing missing missing missing");
        }
    }
}

#[test]
fn a_compiled_skeleton_is_judged_with_one_piece_filled_in() {
    let cells =
        "for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) out[c][m - 1 - r] = key[r][c];";
    let java = format!("int m = key.length; int[][] out = new int[m][m]; {cells} return out;");
    let cpp = format!("int m = key.size(); auto out = key; {cells} return out;");
    let kotlin =
        "return Array(key.size) { r -> IntArray(key.size) { c -> key[c][key.size - 1 - r] } }";
    for (language, name, tool, empty, turn) in [
        ("java", "A.java", "javac", "return null;", &*java),
        ("cpp", "a.cpp", "c++", "return {};", &*cpp),
        ("kotlin", "a.kt", "kotlinc", "return key", kotlin),
    ] {
        if has_tools(&[tool]) {
            let code = edited(&skeleton(language, name, "ko"), empty, turn);
            assert_eq!(states(name, &code), "done missing missing missing", "{language}");
        }
    }
}

#[test]
fn a_slip_in_each_piece_gets_a_card_with_its_line() {
    if !has_tools(&["python3"]) {
        return;
    }
    let slips = [
        (edited(TURN, "key[::-1]", "key") + NO_SLIDE, "turn ✗", "zip(*key)", "1 0 0    0 0 1"),
        (edited(SETUP, "(key) - 1", "(key) - 2") + NO_SLIDE, "setup ✗", "len(key) - 2", "leaves 1"),
        (
            edited(SETUP, "r in range(n)", "r in range(n - 1)") + NO_SLIDE,
            "setup ✗",
            "range(n - 1)",
            "Yours",
        ),
        (
            SETUP.to_owned() + &edited(TEST, "!= 1", "== 0") + NO_SLIDE,
            "test ✗",
            "total == 0",
            "collision",
        ),
        (
            edited(SETUP, " for _ in range(n + 2 * pad)]", "] * (n + 2 * pad)") + NO_SLIDE,
            "setup ✗",
            "board = [[0]",
            "all the same",
        ),
        (
            [SETUP, TEST_ON_A_SHALLOW_COPY, NO_SLIDE].concat(),
            "test ✗",
            "copy = board[:]",
            "stays on the board",
        ),
        (
            [TURN, SETUP, NO_TEST, &edited(SLIDE, " + 1):", "):")].concat(),
            "slide ✗",
            "for row in",
            "80 times",
        ),
    ];
    for (code, mark, line, evidence) in slips {
        let Run { code: exit, out, .. } = check("a.py", &code, &[]);
        assert!(exit == 1 && out.matches('✗').count() == 1, "{out}");
        assert!([mark, line, evidence].iter().all(|words| out.contains(words)), "{out}");
    }
}

#[test]
fn pieces_are_found_by_what_they_do() {
    if !has_tools(&["python3"]) {
        return;
    }
    let in_place_and_no_solution = "
def nudge(key):
    for line in key:
        line.insert(0, line.pop())
def spin(size, key):
    before = [line[:] for line in key]
    for a in range(size):
        for b in range(size):
            key[a][b] = before[b][size - 1 - a]
";
    let only_other_helpers = "
def nudge(key):
    return [[0] + line[:-1] for line in key]
def copy(grid):
    return [line[:] for line in grid]
def solution(key, lock):
    print(nudge(copy(key)))
    return True
";
    let clipped_and_nested = "
def solution(key, lock):
    n = len(lock)
    def ok(x, y):
        at = lambda r, c: 0 <= r < len(key) and 0 <= c < len(key) and key[r][c]
        return all(lock[r][c] + at(r - y, c - x) == 1 for r in range(n) for c in range(n))
";
    let inline_with_a_fixed_margin = "
def all_ones(big, n):
    return all(big[r + 20][c + 20] == 1 for r in range(n) for c in range(n))
def solution(key, lock):
    big = [[0] * 60 for _ in range(60)]
    for r, line in enumerate(lock):
        big[r + 20][20:20 + len(line)] = line
";
    let wrong_at_an_edge = "
def ok(y, x, key, lock):
    if y < 0:
        return False
    at = lambda r, c: 0 <= r < len(key) and 0 <= c < len(key) and key[r][c]
    return all(v + at(r - y, c - x) == 1 for r, line in enumerate(lock) for c, v in enumerate(line))
def solution(key, lock):
    return ok(0, 0, key, lock)
";
    let margin_from_the_lock = "
def widen(lock, m):
    n = len(lock)
    big = [[0] * (n + 2 * m - 2) for _ in range(n + 2 * m - 2)]
    for r in range(n):
        for c in range(n):
            big[r + n - 1][c + n - 1] = lock[r][c]
    return big
def solution(key, lock):
    widen(lock, len(key))
";
    let raises = "def solution(key, lock):\n    raise NotImplementedError\n";
    for (code, expected) in [
        (wrong_at_an_edge, "missing done wrong missing"),
        (margin_from_the_lock, "missing wrong missing missing"),
        (&[TURN, raises].concat(), "done missing missing missing"),
        (in_place_and_no_solution, "done missing missing missing"),
        (only_other_helpers, "missing missing missing missing"),
        (clipped_and_nested, "missing done done missing"),
        (inline_with_a_fixed_margin, "missing done done missing"),
        (&[TURN, SETUP, NO_TEST, SLIDE].concat(), "done done missing done"),
    ] {
        assert_eq!(states("a.py", code), expected, "{code}");
    }
    check("a.py", "def add(a, b):\n    return a + b\n", &[]).assert_error("no `solution`");
}

#[test]
fn a_board_that_callbacks_fill_is_seen_whole() {
    let code = "
function solution(key, lock) {
  const pad = key.length - 1, side = lock.length + 2 * pad;
  const board = [...Array(side)].map(() => Array(side).fill(0));
  lock.forEach((row, r) => {
    row.forEach((cell, c) => { board[r + pad][c + pad] = cell; });
  });
}
";
    if has_tools(&["node"]) {
        assert_eq!(states("a.js", code), "missing done missing missing");
    }
}

#[test]
fn a_crash_in_an_unfinished_file_is_shown() {
    if has_tools(&["python3"]) {
        let out =
            check("a.py", "def solution(key, lock):\n    return key[99][0] > 0\n", &["--no-fix"])
                .out;
        assert!(out.contains("IndexError") && out.contains("2 | return key[99]"), "{out}");
    }
}

#[test]
fn hints_come_in_grades_and_only_when_asked_for() {
    if !has_tools(&["python3"]) {
        return;
    }
    for (options, hints) in
        [(&[][..], 0), (&["--hint", "1"], 1), (&["--hint", "3", "--markdown"], 3)]
    {
        let out = check("a.py", NO_SLIDE, options).out;
        assert_eq!(
            (out.matches("Hint ").count(), out.contains("turned[c]")),
            (hints, hints == 3),
            "{out}"
        );
    }
}

#[test]
fn a_wrong_method_keeps_its_right_helpers() {
    let counts = "
def solution(key, lock):
    return sum(map(sum, key)) >= sum(line.count(0) for line in lock)
";
    if has_tools(&["python3"]) {
        let out = check("a.py", &[TURN, counts].concat(), &["--no-fix"]).out;
        assert!(out.contains("Keep `rotate`") && out.contains("keyfit learn"), "{out}");
    }
}

#[test]
fn a_pass_is_reviewed_in_eight_lines() {
    if !has_tools(&["node"]) {
        return;
    }
    let code = "
function solution(key, lock) {
  const n = lock.length, m = key.length;
  const board = Array.from({ length: 3 * n }, (_, r) => Array.from({ length: 3 * n }, (_, c) => lock[r - n]?.[c - n] ?? 0));
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((row, r) => row.map((_, c) => key[m - 1 - c][r]));
    for (let y = n - m + 1; y < 2 * n; y++) {
      for (let x = n - m + 1; x < 2 * n; x++) {
        const copy = board.map((row) => [...row]);
        key.forEach((row, r) => row.forEach((cell, c) => (copy[y + r][x + c] += cell)));
        if (copy.slice(n, 2 * n).every((row) => row.slice(n, 2 * n).every((it) => it === 1))) return true;
      }
    }
  }
  return false;
}
";
    for (lang, words) in [("en", "Keep one board"), ("ko", "판은 하나만")] {
        let out = check("a.js", code, &["--lang", lang]).out;
        let review = out.split("\n\n").nth(1).unwrap();
        assert!(review.lines().count() <= 8, "{out}");
        let facts = ["6,084", "  9 | const copy", words];
        assert!(facts.iter().all(|fact| review.replace('\n', " ").contains(fact)), "{out}");
    }
}
