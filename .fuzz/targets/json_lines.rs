//! The lines after a first record.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| keyfit_read::fuzz(
    &[b"{\"key\":[[1]],\"lock\":[[0]]}\n", bytes].concat()
));
