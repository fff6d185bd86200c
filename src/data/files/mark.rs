//! The marks by which Duelyard knows a file that it saved.
//!
//! A seal is a line such as `Saved by Duelyard (notes, checksum 1a2b3c4d)`. It stands at the end of
//! the file, where the file's form has room for a comment. Its checksum covers all that comes
//! before it, so a file that someone has edited or typed does not pass for one of ours.

use std::path::Path;

use super::{Format, read_within_limit};

const SEAL_START: &str = "Saved by Duelyard (";
const PNG_END: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";
/// How a page began before pages had seals.
const UNSEALED_PAGE: &str = "<!doctype html>\n<!-- A result of Duelyard's lab. -->\n";

/// What a save writes, and so which file it may replace without being told to.
#[derive(Clone, Copy)]
pub enum Kind {
    /// It replaces a file with an unbroken seal of this name, which also selects the wording of
    /// `error-other-kind`. It is a PNG, a GIF, a JSON object, or text with HTML's comments.
    Sealed(&'static str),
    /// JSON that nobody types. It replaces a file with the same `format`.
    Headed(Format),
    /// It has no room for a mark, as CSV has none, or it is made to be edited. It replaces nothing.
    Unmarked,
}

pub const PICTURE: Kind = Kind::Sealed("picture");

#[derive(Debug, PartialEq)]
pub enum Seal {
    Unbroken,
    /// The file has been edited since it was saved.
    Broken,
    /// It has none, or one of another kind.
    Missing,
}

/// `file` with a seal of the kind called `name`.
pub fn sealed(name: &str, file: &[u8]) -> Vec<u8> {
    let length = seal(name, &[]).len();
    let with = |body: &[u8], opening: &[u8], closing: &[u8]| {
        let start = [body, opening].concat();
        [&start, seal(name, &start).as_bytes(), closing].concat()
    };
    if let Some(body) = file.strip_suffix(PNG_END) {
        const TYPE: &[u8] = b"tEXt";
        const KEYWORD: &[u8] = b"Comment\0";
        let size = ((KEYWORD.len() + length) as u32).to_be_bytes();
        let open = with(body, &[&size, TYPE, KEYWORD].concat(), &[]);
        let check = crc32fast::hash(&open[body.len() + size.len()..]).to_be_bytes();
        [&open, &check[..], PNG_END].concat()
    } else if let [body @ .., b';'] = file
        && body.starts_with(b"GIF8")
    {
        // A comment extension with one block, and then the trailer again.
        with(body, &[0x21, 0xFE, length as u8], b"\0;")
    } else if let [body @ .., b'}'] = file.trim_ascii_end()
        && body.starts_with(b"{")
    {
        with(body.trim_ascii_end(), b",\n  \"mark\": \"", b"\"\n}\n")
    } else {
        with(file.trim_ascii_end(), b"\n\n<!-- ", b" -->\n")
    }
}

/// The state of a file's seal of the kind called `name`.
pub fn seal_of(name: &str, file: &[u8]) -> Seal {
    let start = format!("{SEAL_START}{name},");
    let mut places = file.windows(start.len());
    let Some(place) = places.rposition(|text| text == start.as_bytes()) else {
        return match name == "page" && file.starts_with(UNSEALED_PAGE.as_bytes()) {
            true => Seal::Unbroken,
            false => Seal::Missing,
        };
    };
    let (before, rest) = file.split_at(place);
    let is_the_end = |after: &[u8]| {
        let mut visible = after.to_vec();
        visible.retain(|byte| !byte.is_ascii_whitespace());
        after.get(4..) == Some(PNG_END) || matches!(&visible[..], b"\0;" | b"\"}" | b"-->")
    };
    match rest.strip_prefix(seal(name, before).as_bytes()) {
        Some(after) if is_the_end(after) => Seal::Unbroken,
        _ => Seal::Broken,
    }
}

/// Whether the file at `path` has an unbroken seal of the kind called `name`.
pub fn is_sealed(name: &str, path: &Path) -> bool {
    read_within_limit(path).is_ok_and(|file| seal_of(name, &file) == Seal::Unbroken)
}

/// Carriage returns do not count, since git adds them on Windows.
fn seal(name: &str, before: &[u8]) -> String {
    let mut checksum = crc32fast::Hasher::new();
    before
        .split(|&byte| byte == b'\r')
        .for_each(|part| checksum.update(part));
    format!("{SEAL_START}{name}, checksum {:08x})", checksum.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seal_is_broken_by_any_edit_but_not_by_windows_line_ends() {
        for text in ["# Notes\n\n- Atk 5\n", "{\n  \"Atk\": 5\n}\n"] {
            let ours = String::from_utf8(sealed("notes", text.as_bytes())).unwrap();
            let state = |text: &str| seal_of("notes", text.as_bytes());
            assert_eq!(state(&ours), Seal::Unbroken);
            assert_eq!(state(&ours.replace('\n', "\r\n")), Seal::Unbroken);
            assert_eq!(state(&ours.replace("Atk", "Def")), Seal::Broken);
            assert_eq!(state(&format!("{ours}Thanks!\n")), Seal::Broken);
            assert_eq!(state(text), Seal::Missing);
            assert_eq!(seal_of("page", ours.as_bytes()), Seal::Missing);
        }
    }

    #[test]
    fn a_sealed_png_shows_the_same_picture() {
        let (picture, mut file) = (
            image::RgbImage::from_pixel(2, 3, [9, 8, 7].into()),
            std::io::Cursor::new(Vec::new()),
        );
        let png = image::ImageFormat::Png;
        picture.write_to(&mut file, png).unwrap();
        let ours = sealed("picture", file.get_ref());
        assert_eq!(image::load_from_memory(&ours).unwrap().to_rgb8(), picture);
        assert_eq!(seal_of("picture", &ours), Seal::Unbroken);
    }

    #[test]
    fn a_gif_gets_a_comment_before_its_trailer() {
        let ours = sealed("picture", b"GIF89a...;");
        assert!(ours.starts_with(b"GIF89a...\x21\xFE\x2ESaved by") && ours.ends_with(b")\0;"));
        assert_eq!(ours.len(), 9 + 3 + 0x2E + 2);
        assert_eq!(seal_of("picture", &ours), Seal::Unbroken);
    }
}
