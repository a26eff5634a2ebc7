//! Bytes to text. What a file declares is ignored, as real files declare the wrong encoding both ways.

use super::legacy;

const PIECE: usize = 4 << 10;
/// The encoding is told from so many of the pieces that are not plain ASCII.
const SAMPLED_PIECES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16 { is_big_endian: bool },
    Gbk,
    Western,
}

impl Encoding {
    #[inline(never)]
    pub fn of(bytes: &[u8]) -> Self {
        let start = &bytes[..bytes.len().min(PIECE)];
        match start {
            [0xFF, 0xFE, ..] => return Self::Utf16 { is_big_endian: false },
            [0xFE, 0xFF, ..] => return Self::Utf16 { is_big_endian: true },
            [0xEF, 0xBB, 0xBF, ..] => return Self::Utf8,
            _ if looks_utf16(start, 1) => return Self::Utf16 { is_big_endian: false },
            _ if looks_utf16(start, 0) => return Self::Utf16 { is_big_endian: true },
            _ => {}
        }
        let mut sample = Vec::new();
        for piece in pieces(bytes, Self::Utf8).filter(|piece| !piece.is_ascii()).take(SAMPLED_PIECES) {
            sample.extend_from_slice(&piece[..piece.len().min(2 * PIECE)]);
        }
        if looks_utf8(&sample) && !is_gbk_in_disguise(&sample) {
            Self::Utf8
        } else if legacy::looks_western(&sample) {
            Self::Western
        } else {
            Self::Gbk
        }
    }

    /// The encoding that this one is easily mistaken for.
    pub fn otherwise(self) -> Option<Self> {
        match self {
            Self::Gbk => Some(Self::Western),
            Self::Western => Some(Self::Gbk),
            _ => None,
        }
    }

    /// A byte-order mark stays in the text, where the readers take it for one more invisible character.
    #[inline(never)]
    pub fn decode(self, bytes: &[u8], text: &mut String) {
        match self {
            Self::Utf16 { is_big_endian } => {
                let (pairs, odd_byte) = bytes.as_chunks();
                let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
                text.extend(characters.map(|read| read.unwrap_or(char::REPLACEMENT_CHARACTER)));
                // Half a character means that the file was cut, which the readers must get to see.
                text.extend(odd_byte.first().map(|_| char::REPLACEMENT_CHARACTER));
            }
            Self::Gbk if !bytes.is_ascii() => *text += &legacy::gbk(bytes),
            Self::Western => *text += &legacy::western(bytes),
            _ => *text += &String::from_utf8_lossy(bytes),
        }
    }
}

/// The file in short pieces, cut between characters.
pub(super) fn pieces(mut rest: &[u8], encoding: Encoding) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let ends_character = |&end: &usize| match encoding {
            Encoding::Utf16 { is_big_endian } => {
                end % 2 == 0 && !(0xD8..0xDC).contains(&rest[end - 1 - usize::from(is_big_endian)])
            }
            // Digits can be part of a character of GB18030, and the later letters of one of GBK.
            _ => matches!(rest[end - 1], ..b'0' | b':'..b'@'),
        };
        let end = (PIECE..rest.len()).find(ends_character).unwrap_or(rest.len());
        rest.split_off(..end).filter(|piece| !piece.is_empty())
    })
}

/// UTF-16 with no mark: the high byte is 0 for ASCII and 0xFF for its full-width forms, and other text
/// has neither.
fn looks_utf16(bytes: &[u8], high: usize) -> bool {
    let (pairs, _) = bytes.as_chunks::<2>();
    let plain = |side: usize| {
        pairs.iter().filter(|pair| matches!((pair[side], pair[1 - side]), (0 | 0xFF, 1..0x7F))).count()
    };
    plain(high) >= 2 && plain(high) > plain(1 - high)
}

/// Valid UTF-8, or UTF-8 in which a program has cut the odd character in half.
fn looks_utf8(bytes: &[u8]) -> bool {
    let (mut long_characters, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        long_characters += chunk.valid().bytes().filter(|&byte| byte >= 0xE0).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    long_characters >= 2 * faults
}

/// Some common hanzi in GBK are also two bytes of UTF-8: 陆小平 would read as `½Сƽ`. Real letters of that
/// length stand inside Latin words, or make up whole Cyrillic ones.
fn is_gbk_in_disguise(bytes: &[u8]) -> bool {
    let high = || bytes.iter().copied().filter(|byte| !byte.is_ascii());
    let touches_word = |pair: &[u8]| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphanumeric);
    let is_cyrillic = high().count() >= 6 && high().step_by(2).all(|lead| lead == 0xD0);
    high().all(|byte| (0xA1..0xE0).contains(&byte))
        && high().any(|lead| lead >= 0xC4)
        && !is_cyrillic
        && !bytes.windows(2).any(touches_word)
}
