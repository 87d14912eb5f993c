//! Reads grids from whatever people paste or save, chosen by content. `docs/input.md` lists the forms.
//!
//! Bytes become a picture (`pbm`, `picture`) or text (`decode`, `cursor`). Text is JSON Lines, read
//! a line at a time (`json_lines`), or a paste, read whole (`paste`).

mod cell;
mod cursor;
mod decode;
mod fault;
mod json_lines;
mod packer;
mod paste;
mod pbm;
mod picture;
mod source;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use keyfit::Grid;

use cursor::Cursor;
pub(crate) use fault::{Fault, Note, Problem, Role};
pub(crate) use source::Source;

/// One case, with what the user should know about how it was read.
#[derive(Debug)]
pub(crate) struct Pair {
    pub(crate) key: Grid,
    pub(crate) lock: Grid,
    pub(crate) notes: Vec<Note>,
}

impl Pair {
    /// Two grids that nothing names: the key comes first.
    fn in_order(key: Grid, lock: Grid) -> Self {
        let is_larger = key.height() * key.width() > lock.height() * lock.width();
        Self { key, lock, notes: is_larger.then_some(Note::KeyIsLarger).into_iter().collect() }
    }
}

type Bytes = Box<dyn BufRead>;

enum Format {
    Pbm(Bytes),
    Png(Bytes),
    Text(Box<Cursor>),
}

/// Tells the format from the first bytes.
fn sniff(mut bytes: Box<dyn Read>) -> Result<Format, Fault> {
    let mut start = Vec::new();
    (&mut bytes).take(4).read_to_end(&mut start)?;
    let all = Box::new(io::Cursor::new(start.clone()).chain(bytes));
    Ok(match start[..] {
        [0x89, b'P', b'N', b'G'] => Format::Png(Box::new(BufReader::new(all))),
        [b'P', b'1'..=b'7', after, ..] if after.is_ascii_whitespace() || after == b'#' => {
            Format::Pbm(Box::new(BufReader::with_capacity(1 << 16, all)))
        }
        _ => Format::Text(Box::new(Cursor::new(all))),
    })
}

/// The cases of one input, in order. A case that can't be read keeps its place as a fault.
pub(crate) struct Pairs {
    ready: VecDeque<Result<Pair, Fault>>,
    stream: Stream,
    is_json_lines: bool,
}

enum Stream {
    Ended,
    JsonLines(json_lines::Reader),
    Pbm(pbm::Reader),
}

impl Pairs {
    /// The pairs in one file, literal or stream.
    pub(crate) fn read(source: &Source) -> Result<Self, Fault> {
        Self::from_bytes(source.open()?)
    }

    fn from_bytes(bytes: Box<dyn Read>) -> Result<Self, Fault> {
        let mut pairs = Self { ready: VecDeque::new(), stream: Stream::Ended, is_json_lines: false };
        match sniff(bytes)? {
            Format::Pbm(bytes) => pairs.stream = Stream::Pbm(pbm::Reader::new(bytes)),
            Format::Png(bytes) => return Err(picture::read(bytes).err().unwrap_or(Problem::OneGrid(None).into())),
            Format::Text(mut cursor) => {
                pairs.is_json_lines = json_lines::starts(&mut cursor);
                if pairs.is_json_lines {
                    pairs.stream = Stream::JsonLines(json_lines::Reader::new(cursor));
                } else {
                    pairs.ready = paste::read_pairs(&mut cursor).into();
                }
            }
        }
        Ok(pairs)
    }

    /// The pair of `keyfit solve KEY LOCK`. A fault comes with the source that it is in.
    pub(crate) fn read_apart<'a>(first: &'a Source, second: &'a Source) -> Result<Self, (&'a Source, Fault)> {
        let read = |source: &'a Source| source.open().and_then(read_grid).map_err(|fault| (source, fault));
        let (a, b) = (read(first)?, read(second)?);
        let named = [a.role.or_else(|| first.role()), b.role.or_else(|| second.role())];
        let mut pair = match named {
            _ if [a.role, b.role] == [Some(Role::Lock), Some(Role::Key)] => {
                Pair { key: b.grid, lock: a.grid, notes: Vec::new() }
            }
            [None, None] => Pair::in_order(a.grid, b.grid),
            [Some(Role::Lock), _] | [_, Some(Role::Key)] if named[0] != named[1] => {
                Pair { key: a.grid, lock: b.grid, notes: vec![Note::NamesSuggestSwap] }
            }
            _ => Pair { key: a.grid, lock: b.grid, notes: Vec::new() },
        };
        pair.notes.extend(a.notes.into_iter().chain(b.notes));
        Ok(Self { ready: [Ok(pair)].into(), stream: Stream::Ended, is_json_lines: false })
    }

    pub(crate) fn is_json_lines(&self) -> bool {
        self.is_json_lines
    }

    /// Whether the next case may have to be waited for, so that answers should be flushed now.
    pub(crate) fn may_block(&self) -> bool {
        self.ready.is_empty()
            && match &self.stream {
                Stream::Ended => false,
                Stream::JsonLines(reader) => reader.may_block(),
                Stream::Pbm(_) => true,
            }
    }

    /// Whether another case follows.
    pub(crate) fn has_more(&mut self) -> bool {
        self.next().map(|case| self.ready.push_front(case)).is_some()
    }
}

impl Iterator for Pairs {
    type Item = Result<Pair, Fault>;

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

/// The only grid of an input.
struct LoneGrid {
    grid: Grid,
    role: Option<Role>,
    notes: Vec<Note>,
}

fn read_grid(bytes: Box<dyn Read>) -> Result<LoneGrid, Fault> {
    let grid = match sniff(bytes)? {
        Format::Text(mut cursor) => return paste::read_grid(&mut cursor),
        Format::Pbm(bytes) => pbm::Reader::new(bytes).only_image()?,
        Format::Png(bytes) => picture::read(bytes)?,
    };
    Ok(LoneGrid { grid, role: None, notes: Vec::new() })
}

/// Reads `bytes` as pairs and as one grid. No input may panic, or end without a case or a fault.
#[cfg(any(test, fuzzing))]
#[allow(unreachable_pub, reason = "exported only to the fuzz targets")]
pub fn fuzz(bytes: &[u8]) {
    let open = || Box::new(io::Cursor::new(bytes.to_vec()));
    assert!(Pairs::from_bytes(open()).map_or(1, Iterator::count) > 0);
    drop(read_grid(open()));
}
