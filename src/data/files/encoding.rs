//! Turning a file's bytes into text, and editing that text in place.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::workbook::is_workbook;
use crate::text::{Result, bail};

/// Most users are Brazilian, so a doubtful guess goes to the Windows-1252 that their Excel writes.
const LIKELY_COUNTRY: &[u8] = b"br";

/// The text of a file, with `\n` at the end of each line, whichever system wrote it.
pub fn decode(bytes: &[u8]) -> Result<String> {
    if is_workbook(bytes) {
        bail!("error-is-a-workbook");
    }
    let (text, encoding, is_damaged) = guess(bytes).decode(bytes);
    let text = text
        .trim_start_matches('\u{FEFF}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let line_with = |letter: char| Some(1 + text[..text.find(letter)?].matches('\n').count());
    if is_damaged && let Some(line) = line_with(char::REPLACEMENT_CHARACTER) {
        bail!("error-damaged-text", line, encoding = encoding.name());
    } else if let Some(line) = line_with('\0') {
        bail!("error-nul-in-text", line);
    } else if text.trim().is_empty() {
        bail!("error-empty-file");
    }
    Ok(text)
}

/// A file with its text edited, and its encoding, its mark and its line ends as they were.
pub fn edit_text(bytes: &[u8], edit: impl FnOnce(&str) -> Result<String>) -> Result<Vec<u8>> {
    let encoding = guess(bytes).decode(bytes).1;
    let text = edit(&encoding.decode_without_bom_handling(bytes).0)?;
    // `encoding_rs` reads UTF-16, but does not write it.
    Ok(match encoding {
        utf16 if utf16 == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        utf16 if utf16 == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        other => match other.encode(&text) {
            (bytes, _, false) => bytes.into_owned(),
            // The file's encoding lacks a letter that has been typed.
            _ => super::csv::marked(&text).into(),
        },
    })
}

/// A stretch of a text, and what takes its place.
pub type Splice = (Range<usize>, String);

/// `text` with these changes. It is `None` if they are out of order, or would split a character.
pub fn spliced(text: &str, splices: Vec<Splice>) -> Option<String> {
    let (mut new, mut copied) = (String::with_capacity(text.len()), 0);
    for (old, replacement) in splices {
        new.extend([text.get(copied..old.start)?, &replacement]);
        copied = old.end;
    }
    Some(new + text.get(copied..)?)
}

/// The encoding of a file that has no byte order mark. [`Encoding::decode`] lets a mark overrule it.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector needs a tenth of a second for each megabyte, and would take UTF-8 with one damaged
    // byte for an older encoding, so that its accents were garbled and not refused.
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf8_and_marked_utf16_read_as_the_same_text() {
        let marked = "\u{FEFF}[\"é\"]";
        let little = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        let big = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes));
        for bytes in [little, big, marked.into(), "[\"é\"]".into()] {
            assert_eq!(decode(&bytes).unwrap(), "[\"é\"]");
        }
    }

    #[test]
    fn utf32_and_unmarked_utf16_are_refused() {
        for bytes in [&b"\xFF\xFE\0\0a\0\0\0"[..], b"a\0b\0", b"\0a\0b"] {
            let error = decode(bytes).unwrap_err().to_string();
            assert!(error.ends_with("save the file as UTF-8"), "{error}");
        }
    }

    #[test]
    fn a_short_windows_file_with_one_accent_is_read() {
        // From 0xA0 up, a byte of Windows-1252 is the character of that number.
        for accent in '\u{A0}'..='ÿ' {
            for text in [
                format!("name\n{accent}gua"),
                format!("name\nFlab{accent}b{accent}"),
            ] {
                let bytes = Vec::from_iter(text.chars().map(|letter| letter as u8));
                assert_eq!(decode(&bytes).unwrap(), text);
            }
        }
        assert_eq!(decode(b"Farfetch\x92d").unwrap(), "Farfetch’d");
    }

    #[test]
    fn a_windows_file_in_another_script_is_read() {
        let text = "name,hp\nДракон,3\nОгненная лиса,4\n";
        assert_eq!(
            decode(&encoding_rs::WINDOWS_1251.encode(text).0).unwrap(),
            text
        );
    }

    #[test]
    fn a_mix_of_encodings_is_refused_at_its_line() {
        let error = decode(b"[\n\"Flab\xC3\xA9b\xE9\"]")
            .unwrap_err()
            .to_string();
        assert_eq!(error, "line 2: not UTF-8 text; save the file as UTF-8");
    }
}
