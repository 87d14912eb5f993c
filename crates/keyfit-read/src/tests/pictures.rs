use png::{BitDepth, ColorType};

use crate::{Note, Problem, Tone, read_grid};

fn encoded(width: u32, height: u32, color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(vec![255, 255, 255, 0, 0, 90]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

pub(super) fn grey(width: u32, pixels: &[u8]) -> Vec<u8> {
    encoded(width, pixels.len() as u32 / width, ColorType::Grayscale, BitDepth::Eight, pixels)
}

fn cells(bytes: Vec<u8>) -> Result<String, Problem> {
    read_grid(Box::new(std::io::Cursor::new(bytes)))
        .map(|lone| lone.grid.to_string())
        .map_err(|error| error.problem)
}

#[test]
fn dark_is_a_bump_in_every_colour_type() {
    let pictures: [(ColorType, BitDepth, &[u8]); 7] = [
        (ColorType::Grayscale, BitDepth::One, &[0b0110_0000]),
        (ColorType::Grayscale, BitDepth::Eight, &[10, 250, 240]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[0, 9, 255, 255, 255, 0]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[0, 255, 0, 0, 255, 255]),
        (ColorType::Indexed, BitDepth::Two, &[0b0100_0000]),
        (ColorType::Rgb, BitDepth::Eight, &[200, 0, 0, 255, 255, 0, 255, 255, 0]),
        (ColorType::Rgba, BitDepth::Eight, &[0, 0, 0, 255, 0, 0, 0, 0, 255, 255, 255, 255]),
    ];
    for (color, depth, data) in pictures {
        assert_eq!(
            cells(encoded(3, 1, color, depth, data)),
            Ok("100".into()),
            "{color:?} {depth:?}"
        );
    }
}

#[test]
fn two_close_values_are_two_tones_and_a_note_names_the_bump() {
    let pictures: [(ColorType, BitDepth, &[u8], Tone); 5] = [
        (ColorType::Grayscale, BitDepth::Eight, &[0, 1, 0], Tone::Grey(1)),
        (ColorType::Grayscale, BitDepth::Eight, &[135, 120, 135], Tone::Grey(120)),
        (ColorType::Grayscale, BitDepth::Sixteen, &[0, 255, 0, 0, 0, 255], Tone::Grey(0)),
        (
            ColorType::Rgb,
            BitDepth::Eight,
            &[0, 140, 0, 255, 0, 0, 0, 140, 0],
            Tone::Colour([255, 0, 0]),
        ),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[0, 0, 255, 255, 9, 0], Tone::Grey(255)),
    ];
    for (color, depth, data, tone) in pictures {
        let lone =
            read_grid(Box::new(std::io::Cursor::new(encoded(3, 1, color, depth, data)))).unwrap();
        assert_eq!(lone.grid, keyfit::Grid::from_rows(&[[0, 1, 0]]).unwrap(), "{data:?}");
        assert_eq!(lone.notes, [Note::BumpTone { x: 1, y: 0, tone }]);
    }
}

#[test]
fn an_interlaced_picture_is_put_back_in_order() {
    // Pixel (x, y) of this 11×9 picture is dark when x · y + x is a multiple of 3.
    let expected = keyfit::Grid::from_fn(9, 11, |y, x| (x * y + x) % 3 == 0).unwrap();
    assert_eq!(
        cells(include_bytes!("../../tests/forms/interlaced.png").to_vec()),
        Ok(expected.to_string())
    );
}

#[test]
fn unclear_or_damaged_pictures_are_refused() {
    for pixels in [&[0, 128, 255][..], &[0, 90, 255], &[0, 1, 2], &[128]] {
        assert!(matches!(cells(grey(1, pixels)), Err(Problem::NotTwoToned { .. })), "{pixels:?}");
    }
    let whole = grey(2, &[0, 255]);
    for len in 4..whole.len() {
        assert!(matches!(cells(whole[..len].to_vec()), Err(Problem::BadPng(_))), "{len}");
    }
    assert!(matches!(cells(grey(1, &[0; 65_537])), Err(Problem::TooLarge { .. })));
}
