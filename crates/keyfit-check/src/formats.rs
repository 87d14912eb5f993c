//! The ways in which a case is written for other programs. These are contracts: users keep case
//! files, and write programs that read the inputs. `docs/check.md` describes them.

use keyfit::Grid;

use crate::Case;

/// How a program that is checked gets its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramInput {
    /// One line of JSON, with `key` and `lock`.
    Json,
    /// `M N`, then the rows of the key and of the lock.
    Plain,
}

impl ProgramInput {
    pub fn write(self, case: &Case) -> String {
        let (key, lock) = (case.key(), case.lock());
        match self {
            Self::Json => format!("{{{}}}\n", json_fields(case)),
            Self::Plain => {
                let lines = [rows(&key, " "), rows(&lock, " ")].concat().join("\n");
                format!("{} {}\n{lines}\n", key.height(), lock.height())
            }
        }
    }
}

/// A line of a case file, in version 1 of that format.
pub fn case_file_line(case: &Case) -> String {
    format!("{{{},\"expected\":{}}}\n", json_fields(case), case.opens())
}

fn json_fields(case: &Case) -> String {
    let [key, lock] = [case.key(), case.lock()].map(|grid| rows(&grid, ",").join("],["));
    format!("\"key\":[[{key}]],\"lock\":[[{lock}]]")
}

/// Each row of `grid`, with `separator` between its cells.
pub fn rows(grid: &Grid, separator: &str) -> Vec<String> {
    let joined =
        |cells: &Vec<u8>| cells.iter().map(u8::to_string).collect::<Vec<_>>().join(separator);
    grid.to_rows().iter().map(joined).collect()
}
