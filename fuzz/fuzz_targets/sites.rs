#![no_main]

const STARTS: [&[u8]; 3] = [b"[Site \"PlayOK\"]\n", b"{[C5][", b"<move><game "];

// The first byte chooses the site, whose mark keeps the fuzzer in its reader.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [site, rest @ ..] = bytes {
        wuziqi_fuzz::record(&[STARTS[usize::from(*site) % STARTS.len()], rest].concat());
    }
});
