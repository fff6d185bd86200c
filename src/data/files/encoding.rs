//! Turning a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::{Result, bail};

/// Most users are Brazilian, so a doubtful guess goes to the Windows-1252 that their Excel writes.
const LIKELY_COUNTRY: &[u8] = b"br";

/// Every line of the text ends in `\n`, whichever system wrote it.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let encoding = encoding_of(bytes)?;
    let is_utf16 = [UTF_16LE, UTF_16BE].contains(&encoding);
    // A tool that appends a line end to UTF-16 leaves half a character.
    let bytes = &bytes[..bytes.len() - usize::from(is_utf16 && bytes.len() % 2 == 1)];
    let (text, is_damaged) = encoding.decode_without_bom_handling(bytes);
    let mut text = text.trim_start_matches('\u{FEFF}').to_owned();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if is_damaged {
        let line = 1 + text
            .chars()
            .take_while(|&letter| letter != char::REPLACEMENT_CHARACTER)
            .filter(|&letter| letter == '\n')
            .count();
        bail!("error-damaged-text", line, encoding = encoding.name());
    } else if text.trim().is_empty() {
        bail!("error-empty-file");
    }
    Ok(text)
}

/// A file with its text edited, and its encoding, its mark and its line ends as they were.
pub fn edit_text(bytes: &[u8], edit: impl FnOnce(&str) -> Result<String>) -> Result<Vec<u8>> {
    let encoding = encoding_of(bytes)?;
    let is_utf16 = [UTF_16LE, UTF_16BE].contains(&encoding);
    let (whole, odd_byte) =
        bytes.split_at(bytes.len() - usize::from(is_utf16 && bytes.len() % 2 == 1));
    let text = edit(&encoding.decode_without_bom_handling(whole).0)?;
    if !is_utf16 {
        return Ok(encoding.encode(&text).0.into_owned());
    }
    // `encoding_rs` reads UTF-16, but does not write it.
    let to_bytes = if encoding == UTF_16LE {
        u16::to_le_bytes
    } else {
        u16::to_be_bytes
    };
    Ok(text
        .encode_utf16()
        .flat_map(to_bytes)
        .chain(odd_byte.iter().copied())
        .collect())
}

fn encoding_of(bytes: &[u8]) -> Result<&'static Encoding> {
    // One accent in UTF-8, or a NUL, shows that other odd bytes are damage and no older encoding.
    let is_meant_as_utf8 = || {
        bytes.is_ascii()
            || bytes.contains(&0)
            || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
    };
    Ok(match (bytes, Encoding::for_bom(bytes)) {
        ([b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..], _) => bail!("error-is-a-workbook"),
        ([0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..], _) => bail!("error-utf32"),
        (_, Some((marked, _))) => marked,
        // The detector does not look for UTF-16.
        ([1..=127, 0, _, 0, ..], _) => UTF_16LE,
        ([0, 1..=127, 0, _, ..], _) => UTF_16BE,
        _ if is_meant_as_utf8() => UTF_8,
        // The detector can take a few symbols for another script, whose words have no ASCII in them.
        _ if bytes.split(u8::is_ascii).all(|run| run.len() < 4) => WINDOWS_1252,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Deny)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_reads_as_the_same_text_with_or_without_a_byte_order_mark() {
        for text in ["[\"é\"]", "\u{FEFF}[\"é\"]"] {
            let little = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
            let big = Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
            let appended = [&little[..], b"\n"].concat();
            for bytes in [little, big, appended, text.into()] {
                assert_eq!(decode(&bytes).unwrap(), "[\"é\"]");
            }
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
        assert_eq!(decode(b"\xA7\xDC ,1").unwrap(), "§Ü ,1");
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
