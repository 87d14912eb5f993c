//! GIF, JPEG, BMP, PGM, PPM and `.npy`: the first byte chooses the signature, and the rest follows it.
#![no_main]

const SIGNATURES: [&[u8]; 7] =
    [b"GIF89a", b"\xFF\xD8\xFF", b"BM", b"P2 ", b"P5 ", b"P6 ", b"\x93NUMPY"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, rest @ ..] = bytes {
        keyfit_read::fuzz(&[SIGNATURES[usize::from(*choice) % SIGNATURES.len()], rest].concat());
    }
});
