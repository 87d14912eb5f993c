//! The boundary to JavaScript. All that crosses it is text.
//!
//! `call` waits for a promise, which WebAssembly can't do by itself. The site's build runs Binaryen's
//! Asyncify over the module, so that its stack is unwound for the wait and then rewound.

#![allow(unsafe_code, reason = "a module's imports and exports are unsafe by their nature")]

use std::time::Duration;

use serde_json::Value;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Returns the length of the reply, which `take` then gives.
    fn call(message: *const u8, len: usize) -> usize;
    fn take(into: *mut u8);
    fn post(message: *const u8, len: usize);
    safe fn milliseconds() -> f64;
}

/// Takes the job, which has `len` bytes, and posts its result.
#[unsafe(no_mangle)]
extern "C" fn run_job(len: usize) {
    tell(&serde_json::json!({"result": crate::run(&taken(len))}));
}

/// Memory for Asyncify to keep the unwound stack in.
#[unsafe(no_mangle)]
extern "C" fn reserve(len: usize) -> *mut u32 {
    vec![0; len / size_of::<u32>()].leak().as_mut_ptr()
}

fn taken(len: usize) -> String {
    let mut bytes = vec![0; len];
    // SAFETY: the host writes just the `len` bytes that it has announced.
    unsafe { take(bytes.as_mut_ptr()) };
    String::from_utf8_lossy(&bytes).into()
}

pub(crate) fn ask(message: &Value) -> String {
    let text = message.to_string();
    // SAFETY: the host only reads the text, which outlives the call.
    taken(unsafe { call(text.as_ptr(), text.len()) })
}

pub(crate) fn tell(message: &Value) {
    let text = message.to_string();
    // SAFETY: as in `ask`.
    unsafe { post(text.as_ptr(), text.len()) };
}

pub(crate) fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
