#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| pdx::fuzzing::graded(input));
