//! The `console` blocks of the README files and the docs show what the command really prints.

use std::path::Path;

use crate::{finish, has_tools, keyfit};

/// Splits at spaces outside double quotes.
fn words(line: &str) -> Vec<&str> {
    line.split('"')
        .enumerate()
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

#[test]
fn examples_print_what_the_pages_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for page in [
        "README.md",
        "README.ko.md",
        "docs/solve.md",
        "docs/find.md",
        "docs/input.md",
        "docs/explain.md",
        "docs/check.md",
        "docs/algorithm.md",
    ] {
        let text = std::fs::read_to_string(root.join(page)).unwrap();
        let blocks =
            text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
        let examples: Vec<_> = blocks
            .flat_map(|block| block.split("$ keyfit ").skip(1))
            .map(|example| example.split_once('\n').unwrap())
            .collect();
        assert!(!examples.is_empty(), "{page}");
        for (line, shown) in examples
            .into_iter()
            .filter(|(line, _)| !line.contains(".py") || has_tools(&["python3"]))
        {
            let locale = if page.contains(".ko.") { "ko_KR.UTF-8" } else { "C" };
            let result = finish(keyfit(&words(line)).current_dir(&root).env("LC_ALL", locale), "");
            // `...` stands for lines that are left out, and `…` for a number that varies.
            snapbox::assert_data_eq!(
                result.out + &result.err,
                shown.replace("… ", "[..] ").replace("…개", "[..]개")
            );
        }
    }
}
