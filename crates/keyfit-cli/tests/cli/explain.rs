use std::fs;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::{Folder, KEY, LOCK, data, finish, keyfit, run};

fn largest_case() -> String {
    run(&["gen", "--kind", "corner", "--size", "20", "--key-size", "20", "--count", "1"]).out
}

/// `SNAPSHOTS=overwrite cargo test` renews the files.
#[test]
fn drawings_match_their_snapshots() {
    let cases: [(&str, &[&str]); 8] = [
        ("opens", &[KEY, LOCK]),
        ("chosen", &[KEY, LOCK, "--at", "180,-1,1"]),
        ("too-few-bumps", &["010/000/000", "1111/1001/1111/1111"]),
        ("grooves-too-spread", &["110/011/000", "0111/1111/1111/1110"]),
        ("only-mirrored", &["000/001/100", "011/110/111"]),
        ("disputed", &["11/11", "111/111"]),
        ("outside", &["11/11", "111/111", "--allow-outside"]),
        ("largest", &[&largest_case()]),
    ];
    for lang in ["en", "ko"] {
        let drawn = cases.map(|(name, args)| {
            format!("=== {name}\n{}", run(&[&["explain", "--lang", lang], args].concat()).out)
        });
        let expected =
            snapbox::Data::read_from(&data(&format!("snapshots/explain.{lang}.txt")), None).raw();
        snapbox::assert_data_eq!(drawn.join("\n"), expected);
    }
}

#[test]
fn the_largest_pair_fits_80_columns_wherever_the_key_lies() {
    let case = largest_case();
    for (lang, at) in [("en", "0,-19,-19"), ("ko", "90,19,19"), ("ko", "270,0,0,mirrored")] {
        let drawn = finish(&mut keyfit(&["explain", "--lang", lang, "--at", at]), &case).out;
        assert!(
            drawn.lines().count() > 40 && drawn.lines().all(|line| line.width_cjk() <= 80),
            "{drawn}"
        );
    }
}

#[test]
fn json_names_the_wrong_cells() {
    let chosen = run(&["explain", KEY, LOCK, "--json", "--at", "0,0,0"]);
    let placement = json!({"rotation": 0, "mirrored": false, "row": 0, "col": 0});
    let expected = json!({"opens": true, "placement": placement, "fits": false, "collisions": [[1, 0], [2, 2]], "unfilled": [[1, 2]]});
    assert_eq!((chosen.code, chosen.json()), (0, expected));
    let shut = run(&["explain", "[[1]]", "[[0,0]]", "--json"]);
    assert_eq!(
        (shut.code, &shut.json()["placement"], &shut.json()["unfilled"]),
        (1, &placement, &json!([[0, 1]]))
    );
}

#[test]
fn a_placement_off_the_lock_never_fits() {
    let far = ["explain", "[[0]]", "[[1]]", "--at", "0,-2147483648,2147483647"];
    assert!(run(&far).out.contains("off the lock"));
    assert_eq!(run(&[&far[..], &["--json"]].concat()).json()["fits"], false);
    run(&["explain", KEY, LOCK, "--at", "45,0,0"]).assert_error("0, 90, 180 or 270");
}

#[test]
fn one_of_several_cases_is_chosen() {
    let two = "f([[1]], [[0]])\nf([[0]], [[0]])";
    assert!(run(&["explain", two]).err.contains("--case"));
    assert_eq!([1, 2].map(|case| run(&["explain", two, "--case", &case.to_string()]).code), [0, 1]);
    run(&["explain", two, "--case", "3"]).assert_error("has 2 pairs");
}

#[test]
fn sides_past_64_are_left_to_solve() {
    let row = |width: usize| format!("[[{}0]]", "1,".repeat(width - 1));
    assert_eq!(run(&["explain", "[[1]]", &row(64)]).code, 0);
    run(&["explain", "[[1]]", &row(65)]).assert_error("keyfit solve");
}

#[test]
fn a_page_that_cannot_be_written_leaves_the_old_file_whole() {
    let folder = Folder::new();
    run(&["explain", KEY, LOCK, "--html", &folder.path("none/page.html")])
        .assert_error("can't write");
    let (old, input) = (folder.path("old.html"), folder.file("case.txt", "1/1 0/0"));
    run(&["explain", &input, "--html", &input]).assert_error("also an input");

    run(&["explain", KEY, KEY, "--html", &old]);
    let before = fs::read_to_string(&old).unwrap();
    let mut permissions = fs::metadata(&old).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&old, permissions).unwrap();
    run(&["explain", KEY, LOCK, "--html", &old]).assert_error("permission denied");
    assert_eq!(
        (&*fs::read_to_string(&old).unwrap(), fs::read_dir(folder.path("")).unwrap().count()),
        (&*before, 2)
    );
}

#[test]
fn the_largest_page_is_small() {
    let (folder, case) = (Folder::new(), largest_case());
    assert_eq!(run(&["explain", &case, "--mirror", "--html", &folder.path("page.html")]).code, 0);
    assert!((20_000..500_000).contains(&fs::metadata(folder.path("page.html")).unwrap().len()));
}
