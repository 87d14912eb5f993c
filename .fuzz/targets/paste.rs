//! Any bytes, which nearly always reach the decoder and the tolerant reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| keyfit_read::fuzz(bytes));
