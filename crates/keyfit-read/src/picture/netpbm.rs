//! PGM and PPM pictures, plain and raw.

use std::io::{self, BufRead, Read};

use image::codecs::pnm::{PnmDecoder, PnmSubtype};

use super::decoded::{Decoded, broken, damaged, decode};
use crate::error::{FileKind, Problem, ReadError};
use crate::sniff::Bytes;
use crate::tones::{Shading, Tones};

const KIND: FileKind = FileKind::Netpbm;

pub(super) fn read(mut bytes: Bytes, shading: Shading) -> Result<Tones, ReadError> {
    let (_, header) =
        PnmDecoder::new(&mut bytes).map_err(|error| broken(KIND, error))?.into_inner();
    if header.subtype() == PnmSubtype::ArbitraryMap {
        return Err(Problem::NotText.into());
    }
    // The decoder would read any sample past the header's maximum as white. Given the type's own
    // maximum, it leaves the samples as they are.
    let white = header.maximal_sample();
    let full = if white > 255 { u16::MAX } else { u8::MAX.into() };
    let sizes = format!(" {} {} {full}\n", header.width(), header.height());
    let unscaled = header.subtype().magic_constant().chain(sizes.as_bytes()).chain(&mut bytes);
    let mut picture = decode(KIND, PnmDecoder::new(unscaled))?;
    if white != u32::from(full) {
        scale(&mut picture, white)?;
    }
    check_end(bytes, &picture)?;
    Ok(picture.tones(shading))
}

/// Stretches samples of up to `white` over their type's whole range.
fn scale(picture: &mut Decoded, white: u32) -> Result<(), ReadError> {
    let scaled = |sample: u32, full: u32| {
        let too_high =
            || damaged(KIND, format!("a sample is {sample}, past the maximum of {white}"));
        (sample <= white).then(|| sample * full / white).ok_or_else(too_high)
    };
    if picture.samples.is_wide {
        for sample in picture.pixels.as_chunks_mut::<2>().0 {
            *sample = (scaled(u16::from_be_bytes(*sample).into(), 65_535)? as u16).to_be_bytes();
        }
    } else {
        for sample in &mut picture.pixels {
            *sample = scaled((*sample).into(), 255)? as u8;
        }
    }
    Ok(())
}

/// Only blanks and comments may follow the pixels.
fn check_end(mut bytes: Bytes, &Decoded { height, width, .. }: &Decoded) -> Result<(), ReadError> {
    let is_blank = |byte: &io::Result<u8>| byte.as_ref().is_ok_and(u8::is_ascii_whitespace);
    loop {
        match (&mut bytes).bytes().find(|byte| !is_blank(byte)).transpose()? {
            None => return Ok(()),
            Some(b'#') => drop(bytes.skip_until(b'\n')?),
            Some(b'P') => return Err(Problem::SeveralFrames.into()),
            Some(_) => return Err(Problem::MorePixels((height, width)).into()),
        }
    }
}
