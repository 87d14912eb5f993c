//! Reads grids from whatever people paste or save. **Internal to keyfit:** any release may change it.
//!
//! The form is told from the content, and `docs/input.md` lists the forms. It opens no file itself.
//!
//! - [`Pairs`] reads an input that holds keys and locks, and yields a [`Pair`] for each case.
//! - [`read_grid`] reads an input that holds one grid.
//! - A [`ReadError`] is a [`Problem`] and its place. A [`Note`] is a choice that may surprise.
//!
//! ```
//! let mut pairs = keyfit_read::Pairs::read(Box::new(&b"lock = [[0, 1]]\nkey = [[1]]"[..])).unwrap();
//! let pair = pairs.next().unwrap().unwrap();
//! assert_eq!([pair.key.to_string(), pair.lock.to_string()], ["1", "01"]);
//! ```
//!
//! `sniff` tells the format. Bytes become a picture (`pbm`, or `picture` and `tones`), an array (`npy`)
//! or text (`decode`, `cursor`). Text is JSON Lines, read a line at a time (`json_lines`), or a paste,
//! read whole (`paste`), unless it is one large and `regular` grid. A [`Shading`] says how a picture's tones become cells.

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod cell;
mod colours;
mod cursor;
mod decode;
mod encoding;
mod equal_items;
mod error;
mod gather;
mod json_lines;
mod lone_grid;
#[cfg(feature = "decoders")]
mod npy;
mod packer;
mod paste;
mod pbm;
#[cfg(feature = "decoders")]
mod picture;
mod pixel;
mod regular;
mod role;
mod sniff;
#[cfg(test)]
mod tests;
mod tones;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use keyfit::Grid;

pub use cell::is_slashed_drawing;
pub use encoding::decode_whole;
pub use error::{Note, Problem, ReadError, Tone};
pub use lone_grid::{LoneGrid, read_grid, read_pixels};
pub use pixel::Samples;
pub use role::Role;
pub use sniff::FileKind;
use sniff::{Format, sniff};
pub use tones::Shading;

/// One case, with what the user should know about how it was read.
#[derive(Debug)]
pub struct Pair {
    pub key: Grid,
    pub lock: Grid,
    pub notes: Vec<Note>,
}

impl Pair {
    /// Two grids that nothing names: the key comes first.
    fn in_order(key: Grid, lock: Grid) -> Self {
        let is_larger = key.height() * key.width() > lock.height() * lock.width();
        Self { key, lock, notes: is_larger.then_some(Note::KeyIsLarger).into_iter().collect() }
    }
}

type Bytes = Box<dyn BufRead>;

/// The cases of one input, in order. A case that can't be read keeps its place as an error.
pub struct Pairs {
    ready: VecDeque<Result<Pair, ReadError>>,
    stream: Stream,
    is_json_lines: bool,
    has_pictures: bool,
}

enum Stream {
    Ended,
    JsonLines(json_lines::Reader),
    Pbm(pbm::Reader),
}

impl Pairs {
    /// The pairs in one file, literal or stream.
    pub fn read(bytes: Box<dyn Read>) -> Result<Self, ReadError> {
        Self::read_shaded(bytes, Shading::default())
    }

    /// The same, with a say in how pictures are read.
    pub fn read_shaded(bytes: Box<dyn Read>, shading: Shading) -> Result<Self, ReadError> {
        let mut pairs = Self::of_ready(VecDeque::new(), false);
        match sniff(bytes)? {
            Format::Pbm(bytes) => {
                pairs.stream = Stream::Pbm(pbm::Reader::new(bytes, shading.invert));
                pairs.has_pictures = true;
            }
            Format::Decoded(..) => return Err(Problem::OneGrid(None).into()),
            Format::Text(bytes) => {
                let mut cursor = Box::new(cursor::Cursor::new(bytes));
                pairs.is_json_lines = json_lines::starts(&mut cursor);
                if pairs.is_json_lines {
                    pairs.stream = Stream::JsonLines(json_lines::Reader::new(cursor));
                } else {
                    pairs.ready =
                        paste::read_pairs(&paste::Text::new(cursor.into_whole()?, 1)).into();
                }
            }
        }
        Ok(pairs)
    }

    /// The one pair of two inputs. `suggested` are the roles that their file names suggest.
    pub fn of_two(first: LoneGrid, second: LoneGrid, suggested: [Option<Role>; 2]) -> Self {
        let is_named_in_reverse = [first.role, second.role] == [Some(Role::Lock), Some(Role::Key)];
        let has_pictures = first.is_picture || second.is_picture;
        let hints = [first.role.or(suggested[0]), second.role.or(suggested[1])];
        let mut pair = match hints {
            _ if is_named_in_reverse => {
                Pair { key: second.grid, lock: first.grid, notes: Vec::new() }
            }
            [None, None] => Pair::in_order(first.grid, second.grid),
            [Some(Role::Lock), _] | [_, Some(Role::Key)] if hints[0] != hints[1] => {
                Pair { key: first.grid, lock: second.grid, notes: vec![Note::NamesSuggestSwap] }
            }
            _ => Pair { key: first.grid, lock: second.grid, notes: Vec::new() },
        };
        pair.notes.extend(first.notes.into_iter().chain(second.notes));
        Self::of_ready([Ok(pair)].into(), has_pictures)
    }

    fn of_ready(ready: VecDeque<Result<Pair, ReadError>>, has_pictures: bool) -> Self {
        Self { ready, stream: Stream::Ended, is_json_lines: false, has_pictures }
    }

    pub fn has_pictures(&self) -> bool {
        self.has_pictures
    }

    pub fn is_json_lines(&self) -> bool {
        self.is_json_lines
    }

    /// Whether the next case may have to be waited for, so that answers should be flushed now.
    pub fn may_block(&self) -> bool {
        self.ready.is_empty()
            && match &self.stream {
                Stream::Ended => false,
                Stream::JsonLines(reader) => reader.may_block(),
                Stream::Pbm(_) => true,
            }
    }

    /// Whether another case follows.
    pub fn has_more(&mut self) -> bool {
        self.next().map(|case| self.ready.push_front(case)).is_some()
    }
}

impl Iterator for Pairs {
    type Item = Result<Pair, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(case) = self.ready.pop_front() {
            return Some(case);
        }
        let case = match &mut self.stream {
            Stream::Ended => None,
            Stream::JsonLines(reader) => reader.next(&mut self.ready),
            Stream::Pbm(reader) => reader.next_pair(),
        };
        if case.is_none() {
            self.stream = Stream::Ended;
        }
        case
    }
}

/// Reads `bytes` as pairs and as one grid. No input may panic, or end without a case or an error.
/// The fast path must agree with the tolerant reader, or hand it the very same bytes.
pub fn fuzz(bytes: &[u8]) {
    let open = || Box::new(io::Cursor::new(bytes.to_vec()));
    assert!(Pairs::read(open()).map_or(1, Iterator::count) > 0);
    drop(read_grid(open(), Shading::default()));
    match regular::read(open(), fearless_simd::Level::new()) {
        Ok(regular::Reading::Regular(grid)) => {
            assert_eq!(lone_grid::read_tolerantly(open()).ok(), Some(grid.into()));
        }
        Ok(regular::Reading::Irregular(mut all)) => {
            let mut given_back = Vec::new();
            assert!(all.read_to_end(&mut given_back).is_ok() && given_back == bytes);
        }
        Err(error) => assert!(matches!(error.problem, Problem::TooLarge { .. })),
    }
}
