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
//! or text (`decode`). Text is JSON Lines, read a line at a time (`json_lines`), or a paste, read whole
//! (`paste`), unless it is one large and `regular` grid. A [`Shading`] says how tones become cells.

#![allow(missing_docs, reason = "internal: a name that explains itself needs no comment")]

mod cell;
mod decode;
mod equal_items;
mod error;
mod gather;
mod grids;
mod json_lines;
mod lone_grid;
mod note;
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
use std::io::{self, Read};

pub use cell::is_slashed_drawing;
pub use decode::decode_whole;
pub use error::{FileKind, Place, Problem, ReadError};
pub use grids::{LoneGrid, Pair};
pub use lone_grid::{read_grid, read_pixels};
pub use note::{Note, Tone};
pub use pixel::Samples;
pub use role::Role;
use sniff::{Format, sniff};
pub use tones::Shading;

/// The cases of one input, in order. A case that can't be read keeps its place as an error.
#[derive(Default)]
pub struct Pairs {
    ready: VecDeque<Result<Pair, ReadError>>,
    /// Where more cases may come from.
    stream: Option<Stream>,
    is_json_lines: bool,
    has_pictures: bool,
}

enum Stream {
    JsonLines(Box<json_lines::Reader>),
    Pbm(pbm::Reader),
}

impl Pairs {
    /// The pairs in one file, literal or stream.
    pub fn read(bytes: Box<dyn Read>) -> Result<Self, ReadError> {
        Self::read_shaded(bytes, Shading::default())
    }

    /// The same, with a say in how pictures are read.
    pub fn read_shaded(bytes: Box<dyn Read>, shading: Shading) -> Result<Self, ReadError> {
        let mut pairs = Self::default();
        match sniff(bytes)? {
            Format::Pbm(bytes) => {
                pairs.stream = Some(Stream::Pbm(pbm::Reader::new(bytes, shading.invert)));
                pairs.has_pictures = true;
            }
            Format::Decoded(..) => return Err(Problem::OneGrid(None).into()),
            Format::Text(bytes) => match json_lines::sniff(bytes)? {
                (true, all) => {
                    pairs.stream = Some(Stream::JsonLines(json_lines::Reader::new(all).into()));
                    pairs.is_json_lines = true;
                }
                (false, all) => {
                    let text = paste::Text::new(decode::read_text(all)?, 1);
                    pairs.ready = paste::read_pairs(&text).into();
                }
            },
        }
        if !pairs.has_more() {
            pairs.ready.push_back(Err(Problem::NoGrid.into()));
        }
        Ok(pairs)
    }

    /// The one pair of two inputs. `suggested` are the roles that their file names suggest.
    pub fn of_two(first: LoneGrid, second: LoneGrid, suggested: [Option<Role>; 2]) -> Self {
        let is_named_in_reverse = [first.role, second.role] == [Some(Role::Lock), Some(Role::Key)];
        let has_pictures = first.is_picture || second.is_picture;
        let hints = [first.role.or(suggested[0]), second.role.or(suggested[1])];
        let mut pair = match hints {
            _ if is_named_in_reverse => Pair::new(second.grid, first.grid),
            [None, None] => Pair::in_order(first.grid, second.grid),
            [Some(Role::Lock), _] | [_, Some(Role::Key)] if hints[0] != hints[1] => {
                Pair { key: first.grid, lock: second.grid, notes: vec![Note::NamesSuggestSwap] }
            }
            _ => Pair::new(first.grid, second.grid),
        };
        pair.notes.extend(first.notes.into_iter().chain(second.notes));
        Self { ready: [Ok(pair)].into(), has_pictures, ..Self::default() }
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
                None => false,
                Some(Stream::JsonLines(reader)) => reader.may_block(),
                Some(Stream::Pbm(_)) => true,
            }
    }

    /// Whether another case follows.
    pub fn has_more(&mut self) -> bool {
        while self.ready.is_empty() {
            let goes_on = match &mut self.stream {
                None => return false,
                Some(Stream::JsonLines(reader)) => reader.read_line(&mut self.ready),
                Some(Stream::Pbm(reader)) => reader.read_pair(&mut self.ready),
            };
            if !matches!(goes_on, Ok(true)) {
                self.stream = None;
                self.ready.extend(goes_on.err().map(Err));
            }
        }
        true
    }
}

impl Iterator for Pairs {
    type Item = Result<Pair, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has_more().then(|| self.ready.pop_front())?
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
        Err(error) => assert!(matches!(error.problem, Problem::TooLarge(_))),
    }
}
