#![no_main]

use wuziqi::record::share;
use wuziqi::series::friend::{Verdict, receive};

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Any bytes as a code with a right checksum, which the fuzzer could not find by itself.
fn sealed(start: &str, bytes: &[u8]) -> String {
    let digit = |value: u64| char::from(ALPHABET[(value % 62) as usize]);
    let code: String = start.chars().chain(bytes.iter().map(|&byte| digit(byte.into()))).collect();
    let check = u64::from(CRC.checksum(code.as_bytes()));
    code.chars().chain((0..6).map(|place| digit(check / 62_u64.pow(place)))).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in
        [&String::from_utf8_lossy(bytes), sealed("WZQ1", bytes).as_str(), sealed("WZQ2", bytes).as_str()]
    {
        if let Ok(game) = share::read(text) {
            assert_eq!(share::read(&share::write(&game, game.details().sender)).as_ref(), Ok(&game));
            assert_eq!(receive(std::slice::from_ref(&game), &game).verdict, Verdict::Same);
        }
    }
});
