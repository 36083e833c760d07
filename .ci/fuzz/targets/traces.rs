//! Any bytes as stored traces to verify.

#![no_main]

use hashiwise::{TraceReader, verify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (index, trace) in TraceReader::new(bytes, "input").enumerate() {
        assert!(index <= bytes.len() + 1, "the reader does not advance");
        if let Ok(trace) = trace {
            verify(&trace);
        }
    }
});
