#![no_main]

const HEADER: &[u8] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wuziqi_fuzz::record(&[HEADER, bytes].concat()));
