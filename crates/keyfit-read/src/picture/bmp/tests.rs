use super::*;

fn file(height: i32, width: i32, bits: i32, pixel: impl Fn(usize) -> u8) -> Vec<u8> {
    let colours = if bits == 24 { 0 } else { 1 << bits };
    let fields = [0, 0, 54 + 4 * colours, 40, width, height, 1 | bits << 16, 0, 0, 0, 0, 0, 0];
    let palette =
        (0..colours).flat_map(|index| if index % 2 == 0 { [9, 0, 40, 0] } else { [255; 4] });
    let len = (width * bits + 31) / 32 * 4 * height.abs();
    let header = b"BM".iter().copied().chain(fields.into_iter().flat_map(i32::to_le_bytes));
    header.chain(palette).chain((0..len as usize).map(pixel)).collect()
}

#[test]
fn plain_pictures_are_read_as_the_library_reads_them() {
    let shading = Shading { threshold: Some(100), invert: false };
    let grid = |tones: Result<Tones, ReadError>| tones.unwrap().into_grid().unwrap().grid;
    let pixel = |at: usize| [0, 255, 255, 0, 0, 0, 0, 254][(at * at + at / 7) % 8];
    for bits in [1, 8, 24] {
        for (height, width) in [(1, 1), (5, 3), (-5, 63), (7, 64), (-3, 65), (40, 201)] {
            let bytes = file(height, width, bits, pixel);
            assert!(Plain::of(&bytes).is_some());
            let ours = |len| read(Box::new(io::Cursor::new(bytes[..len].to_vec())), shading);
            assert_eq!(grid(ours(bytes.len())), grid(read_any(&bytes[..], shading)));
            let cut_off = ours(bytes.len() - 1).err().map(|error| error.problem);
            assert_eq!(cut_off, Some(Problem::CutOff));
        }
    }
}
