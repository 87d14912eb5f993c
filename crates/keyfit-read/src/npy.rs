//! NumPy's `.npy` files: one array of 0 and 1, or of 0 and 255, in any type of number.

use std::io::{BufRead, Read};

use fearless_simd::{Level, Simd, dispatch};
use keyfit::internal::Pose;
use keyfit::{Grid, Rotation};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, TypeStr};

use crate::equal_items::{Repeated, all_items};
use crate::error::{FileKind, Problem, ReadError};
use crate::sniff::Bytes;

/// NumPy itself refuses a longer header.
const MAX_HEADER_LEN: usize = 10_000;

/// The header of a plain array has two brackets, and the parser takes exponential time on nested ones.
const MAX_HEADER_BRACKETS: usize = 6;

/// The bits of the values that a cell may have, in one type of number.
struct Values {
    negative_zero: u64,
    one: u64,
    /// Those of 255, or of 1 again if the type has no such number.
    white: u64,
    is_bool: bool,
    is_big_endian: bool,
}

/// The array as it is stored: lines of items, which are its rows or its columns.
#[derive(Clone, Copy)]
struct Lines {
    count: usize,
    len: usize,
    are_columns: bool,
}

pub(crate) fn read(mut bytes: Bytes) -> Result<Grid, ReadError> {
    let header = read_header(&mut bytes)?;
    let DType::Plain(kind) = header.dtype() else {
        return Err(Problem::ArrayType("structured".into()).into());
    };
    let values = Values::of(&kind).ok_or_else(|| Problem::ArrayType(kind.to_string()))?;
    let (height, width) = grid_size(header.shape())?;
    Problem::check_size(height, width)?;

    let are_columns = header.order() == Order::Fortran;
    let (count, len) = if are_columns { (width, height) } else { (height, width) };
    let lines = Lines { count, len, are_columns };
    let stored = dispatch!(Level::new(), simd => match kind.size_field() {
        1 => read_lines::<_, 1>(simd, &mut bytes, lines, &values),
        2 => read_lines::<_, 2>(simd, &mut bytes, lines, &values),
        4 => read_lines::<_, 4>(simd, &mut bytes, lines, &values),
        _ => read_lines::<_, 8>(simd, &mut bytes, lines, &values),
    })?;
    match bytes.fill_buf()?.first() {
        None if are_columns => Ok(Pose::reflection(Rotation::R270).apply(&stored)),
        None => Ok(stored),
        Some(0x93) => Err(Problem::SeveralFrames.into()),
        Some(_) => Err(Problem::MorePixels((height, width)).into()),
    }
}

/// The parser trusts its input, so the header's length and nesting are checked first.
fn read_header(bytes: &mut Bytes) -> Result<NpyHeader, ReadError> {
    let damaged = |reason: &str| Problem::Damaged(FileKind::Npy, reason.into());
    let mut header = vec![0; 12];
    bytes.read_exact(&mut header)?;
    // After the signature and the version, the length of the text takes two bytes or four.
    let (start, text_len) = match header[6] {
        1 => (10, u16::from_le_bytes([header[8], header[9]]).into()),
        _ => (12, u32::from_le_bytes([header[8], header[9], header[10], header[11]]) as usize),
    };
    if !(2..=MAX_HEADER_LEN).contains(&text_len) {
        return Err(damaged("bad length of the header").into());
    }
    header.resize(start + text_len, 0);
    bytes.read_exact(&mut header[12..])?;
    if header[start..].iter().filter(|byte| b"([{".contains(byte)).count() > MAX_HEADER_BRACKETS {
        return Err(Problem::ArrayType("structured".into()).into());
    }
    Ok(NpyHeader::from_reader(&header[..]).map_err(|_| damaged("bad header"))?)
}

/// Further axes of length 1, such as one for a channel or a batch, are dropped. The last go first, as
/// OpenCV has its channels there.
fn grid_size(shape: &[u64]) -> Result<(usize, usize), Problem> {
    let mut sides = shape.to_vec();
    while sides.len() > 2
        && let Some(axis) = sides.iter().rposition(|&len| len == 1)
    {
        sides.remove(axis);
    }
    let side = |len| usize::try_from(len).unwrap_or(usize::MAX);
    match sides[..] {
        [height, width] => Ok((side(height), side(width))),
        _ => Err(Problem::ArrayShape(shape.to_vec())),
    }
}

#[inline(always)]
fn read_lines<S: Simd, const N: usize>(
    simd: S,
    bytes: &mut Bytes,
    lines: Lines,
    values: &Values,
) -> Result<Grid, ReadError> {
    let [zero, negative_zero, one, white] = [0, values.negative_zero, values.one, values.white]
        .map(|bits| Repeated::new(&values.bytes::<N>(bits)));
    // Whichever of 1 and 255 comes first is the only one that may follow.
    let mut bump = None;
    let mut words = Vec::with_capacity(lines.count * lines.len.div_ceil(64));
    let mut items = vec![[0; N]; lines.len];
    for line in 0..lines.count {
        bytes.read_exact(items.as_flattened_mut())?;
        for (index, items) in items.chunks(64).enumerate() {
            let mut bumps = all_items(items.len()) & !zero.equals(simd, items);
            if values.negative_zero != 0 {
                bumps &= !negative_zero.equals(simd, items);
            }
            if bumps != 0 && !values.is_bool {
                let is_white =
                    bump.is_none() && white.equals(simd, items) >> bumps.trailing_zeros() & 1 == 1;
                let bump = bump.get_or_insert(if is_white { &white } else { &one });
                let others = bumps & !bump.equals(simd, items);
                if others != 0 {
                    let at = index * 64 + others.trailing_zeros() as usize;
                    let (row, col) = if lines.are_columns { (at, line) } else { (line, at) };
                    return Err(Problem::ArrayCell(row, col).into());
                }
            }
            words.push(bumps);
        }
    }
    Ok(crate::packer::grid_of_words(lines.count, lines.len, words)?)
}

impl Values {
    fn of(kind: &TypeStr) -> Option<Self> {
        let (negative_zero, one, white) = match (kind.type_char(), kind.size_field()) {
            (TypeChar::Bool | TypeChar::Int, 1) => (0, 1, 1),
            (TypeChar::Int | TypeChar::Uint, 1 | 2 | 4 | 8) => (0, 1, 255),
            // Rust has no stable half-precision type to take these from.
            (TypeChar::Float, 2) => (0x8000, 0x3C00, 0x5BF8),
            (TypeChar::Float, 4) => {
                [-0.0, 1.0, 255.0].map(|value| f32::to_bits(value).into()).into()
            }
            (TypeChar::Float, 8) => [-0.0, 1.0, 255.0].map(f64::to_bits).into(),
            _ => return None,
        };
        let is_bool = kind.type_char() == TypeChar::Bool;
        let is_big_endian = kind.endianness() == Endianness::Big;
        Some(Self { negative_zero, one, white, is_bool, is_big_endian })
    }

    /// `bits` as the file has them.
    fn bytes<const N: usize>(&self, bits: u64) -> [u8; N] {
        let mut bytes = std::array::from_fn(|index| bits.to_le_bytes()[index]);
        if self.is_big_endian {
            bytes.reverse();
        }
        bytes
    }
}
