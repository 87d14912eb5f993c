use png::{BitDepth, ColorType};

use crate::tones::Tones;
use crate::{FileKind, LoneGrid, Note, Problem, Samples, Shading, Tone, read_grid};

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

fn shaded(bytes: Vec<u8>, shading: Shading) -> Result<LoneGrid, Problem> {
    read_grid(Box::new(std::io::Cursor::new(bytes)), shading).map_err(|error| error.problem)
}

fn cells(bytes: Vec<u8>) -> Result<String, Problem> {
    shaded(bytes, Shading::default()).map(|lone| lone.grid.to_string())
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
        let lone = shaded(encoded(3, 1, color, depth, data), Shading::default()).unwrap();
        assert_eq!(lone.grid, keyfit::Grid::from_rows(&[[0, 1, 0]]).unwrap(), "{data:?}");
        assert_eq!(lone.notes, [Note::BumpTone { x: 1, y: 0, tone }]);
    }
}

#[test]
fn saved_pictures_with_close_tones_are_read() {
    let values_0_and_1 = include_bytes!("../../tests/files/key-values-0-and-1.png");
    let white_on_transparent = include_bytes!("../../tests/files/key-white-on-transparent.png");
    for bytes in [&values_0_and_1[..], white_on_transparent] {
        assert_eq!(cells(bytes.to_vec()), Ok("110\n000\n001".into()));
    }
}

#[test]
fn an_interlaced_picture_is_put_back_in_order() {
    // Pixel (x, y) of this 11×9 picture is dark when x · y + x is a multiple of 3.
    let expected = keyfit::Grid::from_fn(9, 11, |y, x| (x * y + x) % 3 == 0).unwrap();
    assert_eq!(
        cells(include_bytes!("../../tests/files/interlaced.png").to_vec()),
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
        assert!(
            matches!(cells(whole[..len].to_vec()), Err(Problem::Damaged(FileKind::Png, _))),
            "{len}"
        );
    }
    assert!(matches!(cells(grey(1, &[0; 65_537])), Err(Problem::TooLarge(..))));
}

#[test]
fn a_threshold_reads_any_tones_and_invert_exchanges_them() {
    let read = |bytes: &[u8], threshold, invert| {
        let lone = shaded(bytes.to_vec(), Shading { threshold, invert }).unwrap();
        (lone.grid.to_string(), lone.notes)
    };
    let ramp = grey(4, &[10, 99, 100, 200]);
    assert_eq!(read(&ramp, Some(100), false), ("1100".into(), vec![]));
    assert_eq!(read(&ramp, Some(100), true), ("0011".into(), vec![]));
    let outside = Note::ThresholdOutside { darkest: 10, lightest: 200 };
    assert_eq!(read(&ramp, Some(10), false), ("0000".into(), vec![outside]));
    assert_eq!(read(&ramp, Some(201), false), ("1111".into(), vec![outside]));

    let bump = Note::BumpTone { x: 0, y: 0, tone: Tone::Grey(0) };
    assert_eq!(read(&grey(2, &[0, 1]), None, true), ("10".into(), vec![bump]));
    assert_eq!(read(b"P1 3 1 100", None, true).0, "011");
    assert_eq!(read(b"P4 3 1 \x80", Some(1), true).0, "011");
    assert_eq!(read(b"[[1, 0, 0]]", Some(1), true).0, "100");
}

#[test]
fn whole_rows_are_read_as_single_pixels_would_be() {
    let mut state = 1_u32;
    let mut random = |end: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as usize % end
    };
    for case in 0..400 {
        let samples = Samples { channels: 1 + case % 4, is_wide: case % 8 > 3 };
        let (height, width, len) = (1 + random(4), 1 + random(200), samples.pixel_len());
        let codes: Vec<Vec<u8>> = (0..1 + random(4))
            .map(|_| (0..len).map(|_| [0, 0, 1, 254, 255, 255][random(6)]).collect())
            .collect();
        let pixels: Vec<u8> =
            (0..height * width).flat_map(|_| codes[random(codes.len())].clone()).collect();
        let shading = Shading { threshold: (case % 3 == 0).then_some(100), invert: case % 5 == 0 };
        let mut expected = Tones::new(height, width, samples.is_wide, shading);
        for (index, pixel) in pixels.chunks(len).enumerate() {
            expected.add(index % width, index / width, samples.pixel(pixel));
        }
        let by_rows = Tones::of_pixels(height, width, samples, &pixels, shading);
        assert_eq!(by_rows.into_grid(), expected.into_grid(), "{samples:?} {codes:?}");
    }
}

#[test]
fn a_grey_map_is_held_to_its_header() {
    assert_eq!(cells(b"P2 3 1 1\n0 1 0\n# end".to_vec()), Ok("101".into()));
    assert_eq!(cells(b"P5 2 1 1000\n\x03\xE8\0\0".to_vec()), Ok("01".into()));
    assert!(matches!(cells(b"P5 2 1 1\n\x01\x02".to_vec()), Err(Problem::Damaged(..))));
    assert!(matches!(cells(b"P5 1 1 255\n\0\0".to_vec()), Err(Problem::MorePixels(..))));
    assert_eq!(cells(b"P2 1 1 1 0 P2 1 1 1 0".to_vec()), Err(Problem::SeveralFrames));
    assert_eq!(cells(b"P5 30000 30000 255\n".to_vec()), Err(Problem::CutOff));
    assert!(matches!(cells(b"P6 30000 30000 255\n".to_vec()), Err(Problem::TooManyPixels(..))));
    assert!(matches!(cells(b"P5 70000 1 255\n".to_vec()), Err(Problem::TooLarge(..))));
}

#[test]
fn text_that_starts_like_a_picture_is_text() {
    for start in ["BMW", "GIF8 is", "BM"] {
        assert_eq!(cells(format!("{start}\n[[1, 0], [0, 1]]").into_bytes()), Ok("10\n01".into()));
    }
}

#[test]
fn a_hostile_array_header_is_refused() {
    let file = |shape: &str| {
        let text = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}, }}\n");
        [b"\x93NUMPY\x01\0", &(text.len() as u16).to_le_bytes()[..], text.as_bytes(), &[1]].concat()
    };
    assert_eq!(cells(file("(1, 1)")), Ok("1".into()));
    assert!(matches!(cells(file("(99999999999, 99999999999)")), Err(Problem::TooLarge(..))));
    assert!(matches!(cells(file(&"(".repeat(200))), Err(Problem::ArrayType(_))));
    assert!(matches!(cells(file("(-1, 1)")), Err(Problem::Damaged(..))));
    assert_eq!(cells(file("(0, 5)")), Err(Problem::EmptyGrid));
    assert!(matches!(
        cells(b"\x93NUMPY\x02\0\xFF\xFF\xFF\xFF".to_vec()),
        Err(Problem::Damaged(..))
    ));
}

#[test]
fn a_piece_of_one_value_is_read_as_the_picture_that_it_is_cut_from() {
    for values in [[0, 1], [0, 38], [200, 255], [0, 255]] {
        for (col, value) in values.into_iter().enumerate() {
            let read =
                |pixels: &[u8]| shaded(grey(pixels.len() as u32, pixels), Shading::default());
            let (mut piece, mut whole) = (read(&[value]).unwrap(), read(&values).unwrap());
            whole.reconcile(&mut piece);
            assert_eq!(whole, read(&values).unwrap());
            assert_eq!(piece.grid.get(0, 0), whole.grid.get(0, col), "{value} of {values:?}");
        }
    }
}

#[test]
fn the_suggested_threshold_parts_the_tones() {
    for (pixels, expected) in [([0, 1, 2], 1), ([0, 90, 255], 128), ([200, 220, 255], 201)] {
        let Err(Problem::NotTwoToned { threshold, .. }) = cells(grey(3, &pixels)) else { panic!() };
        assert_eq!(threshold, expected);
    }
}
