//! What follows a PBM's first byte.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| keyfit_read::fuzz(&[b"P", bytes].concat()));
