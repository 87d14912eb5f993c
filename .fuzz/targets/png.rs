//! What follows a PNG's signature. Fuzzing builds of the decoder skip checksums.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| keyfit_read::fuzz(
    &[b"\x89PNG\r\n\x1a\n", bytes].concat()
));
