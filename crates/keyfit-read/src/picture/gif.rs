//! GIF pictures of one frame. The `image` crate takes three times as long, as it makes four bytes of
//! each pixel.

use super::decoded::{damaged, pixel_buffer};
use crate::error::{FileKind, Problem, ReadError};
use crate::pixel::{Pixel, TRANSPARENT};
use crate::sniff::Bytes;
use crate::tones::{Shading, Tones};

pub(super) fn read(bytes: Bytes, shading: Shading) -> Result<Tones, ReadError> {
    let broken = |error: gif::DecodingError| damaged(FileKind::Gif, error);
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).map_err(broken)?;
    let (height, width) = (usize::from(decoder.height()), usize::from(decoder.width()));
    Problem::check_size(height, width)?;

    let frame = decoder.next_frame_info().map_err(broken)?.ok_or(Problem::EmptyGrid)?;
    let [top, left, frame_height, frame_width] =
        [frame.top, frame.left, frame.height, frame.width].map(usize::from);
    let transparent = frame.transparent.map(usize::from);
    let mut indices = pixel_buffer(frame_height, frame_width, 1)?;
    decoder.read_into_buffer(&mut indices).map_err(broken)?;

    let colours = decoder.palette().map_err(broken)?.as_chunks::<3>().0;
    let is_known = |index: usize| index < colours.len() || Some(index) == transparent;
    if !indices.iter().max().is_some_and(|&highest| is_known(highest.into())) {
        return Err(damaged(FileKind::Gif, "a pixel's colour is not in the palette"));
    }
    let colour_of = |&[index]: &[u8; 1]| -> Pixel {
        match colours.get(usize::from(index)).filter(|_| Some(index.into()) != transparent) {
            Some(&[red, green, blue]) => [red, green, blue, u8::MAX].map(u16::from),
            None => TRANSPARENT,
        }
    };
    let mut tones = Tones::new(height, width, false, shading);
    let rows = indices.as_chunks::<1>().0.chunks_exact(frame_width);
    if (frame_height, frame_width) == (height, width) {
        rows.enumerate().for_each(|(y, row)| tones.add_coded_row(y, row, colour_of));
    } else {
        // Around a smaller frame, the picture is transparent.
        let rows: Vec<_> = rows.collect();
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let index = rows.get(y.wrapping_sub(top)).and_then(|row| row.get(x.wrapping_sub(left)));
            tones.add(x, y, index.map_or(TRANSPARENT, colour_of));
        }
    }
    match decoder.next_frame_info().map_err(broken)? {
        Some(_) => Err(Problem::SeveralFrames.into()),
        None => Ok(tones),
    }
}
