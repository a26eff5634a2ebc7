//! What every kind of code has around its body: three letters, a version and a checksum.

use super::Number;
use crate::record::{Error, MAX_MESSAGE_BYTES, fold};

const CHECK_LENGTH: usize = 6;
/// Longer than any code. It bounds the work of unpacking, which is quadratic.
const MAX_LENGTH: usize = 1500;
/// Of a user name, or of a word typed straight after a code.
pub const LONGEST_NAME: usize = 16;

pub fn seal(prefix: &str, version: u8, body: Number) -> String {
    let code = format!("{prefix}{version}{}", body.into_text(1));
    let check = checksum(&code);
    code + &check
}

/// A message as [`words`] needs it.
pub fn plain(text: &str) -> Result<String, Error> {
    if text.len() > MAX_MESSAGE_BYTES {
        return Err(Error::TooLarge);
    }
    Ok(fold::text(text))
}

/// Each word from where a code seems to start in it. The prefix alone may be just an abbreviation.
pub fn words<'a>(plain: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let starts = |head: &[u8]| head[..3].eq_ignore_ascii_case(prefix.as_bytes()) && head[3].is_ascii_digit();
    let words = plain.split(|character: char| !character.is_ascii_alphanumeric());
    words.filter_map(move |word| word.as_bytes().windows(4).position(starts).map(|start| &word[start..]))
}

/// The version and the body of the code that a word begins with. The checksum shows where it ends if a word such as
/// `ok` runs on.
pub fn open(word: &str, prefix: &str, newest: u8) -> Result<(u8, Number), Error> {
    let extras = 0..LONGEST_NAME.min(word.len());
    let mut readings = extras.map(|extra| open_code(&word[..word.len() - extra], prefix, newest));
    readings.find(|reading| !matches!(reading, Err(Error::DamagedCode))).unwrap_or(Err(Error::DamagedCode))
}

/// Every version keeps the prefix and the checksum, so that a newer code is told from a damaged one.
fn open_code(code: &str, prefix: &str, newest: u8) -> Result<(u8, Number), Error> {
    let (checked, check) = code.split_at(code.len().saturating_sub(CHECK_LENGTH));
    if code.len() > MAX_LENGTH || checksum(checked) != check {
        return Err(Error::DamagedCode);
    }
    let version = match checked.strip_prefix(prefix).map(str::as_bytes) {
        Some([digit @ b'1'..=b'9', ..]) => digit - b'0',
        _ => return Err(Error::DamagedCode),
    };
    if version > newest {
        return Err(Error::NewerCode);
    }
    Ok((version, Number::from_text(&checked[prefix.len() + 1..]).ok_or(Error::DamagedCode)?))
}

/// CRC-32, which catches every change to four characters in a row.
fn checksum(text: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    Number::from(CRC.checksum(text.as_bytes())).into_text(CHECK_LENGTH)
}
