//! Reading and writing files: decoding, JSON errors that name their place, atomic saves.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, error::Category};

use crate::{
    dex::number,
    error::{At, Error, Result, bail},
};

/// Reads a text file and hands it to `parse`. Any error is prefixed with the path.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let bytes = if path.is_dir() {
        Err(Error::new("is a folder, not a file"))
    } else {
        fs::read(path).map_err(|cause| Error::new(format_args!("cannot be read: {cause}")))
    };
    bytes
        .and_then(decode)
        .and_then(|text| parse(&text))
        .at(path.display())
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell write, with or without a byte order mark.
fn decode(bytes: Vec<u8>) -> Result<String> {
    let text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=127, 0, _, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0, 1..=127, 0, _, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = good.split(|&byte| byte == b'\n').count();
            Error::new(format_args!(
                "line {line}: not UTF-8 text; save the file as UTF-8"
            ))
        })?,
    };
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        bail!("the file is empty");
    }
    Ok(text.to_owned())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map_err(|_| Error::new("broken UTF-16; save the file as UTF-8"))
}

/// Parses JSON. An error names the field, the line and the column.
pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let cause = json_error(error.inner());
        match error.path().iter().len() {
            1.. if error.inner().is_data() => cause.at(error.path()),
            _ => cause,
        }
    })?;
    reader.end().map_err(|error| json_error(&error))?;
    Ok(value)
}

fn json_error(error: &serde_json::Error) -> Error {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        Category::Eof => Error::new(format_args!(
            "the file is cut off at line {line} column {column}"
        )),
        Category::Syntax | Category::Io => Error::new(format_args!("not valid JSON: {error}")),
        Category::Data => Error::new(error),
    }
}

/// One of the kinds of file that Duelyard saves. Each opens with `format` and `version`.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

impl Format {
    /// Refuses a file of another kind, or one from a newer Duelyard.
    pub fn check(self, file: &Value) -> Result<()> {
        let Self {
            name,
            version: known,
        } = self;
        match file.get("format") {
            Some(found) if found == name => {}
            Some(found) => bail!("format: expected \"{name}\", found {found}"),
            None => bail!("not a {name} file: it has no \"format\" field"),
        }
        let version = file
            .get("version")
            .map(|version| version.to_string().replace('"', ""));
        match version.and_then(|version| number::parse_whole(&version, 0..=u32::MAX).ok()) {
            Some(version) if version > known => bail!(
                "version: {version} is newer than this Duelyard reads ({known}); update Duelyard"
            ),
            Some(1..) => Ok(()),
            _ => bail!("version: expected a whole number from 1 to {known}"),
        }
    }

    /// Saves `body`'s fields under this format's header.
    pub fn save(self, path: &Path, body: &impl Serialize) -> Result<()> {
        #[derive(Serialize)]
        struct Headed<'a, T> {
            format: &'static str,
            version: u32,
            #[serde(flatten)]
            body: &'a T,
        }
        let file = Headed {
            format: self.name,
            version: self.version,
            body,
        };
        let text = serde_json::to_string_pretty(&file).map_err(Error::new)? + "\n";
        write(path, text.as_bytes())
    }
}

/// The folder of the user's own files: `DUELYARD_HOME`, or one in the system's place for them.
pub fn home() -> Result<PathBuf> {
    let asked = std::env::var_os("DUELYARD_HOME").filter(|folder| !folder.is_empty());
    let folder = asked
        .map(PathBuf::from)
        .or_else(|| Some(dirs::config_dir()?.join("duelyard")));
    folder.ok_or_else(|| Error::new("there is no folder for your own files; set DUELYARD_HOME"))
}

/// Makes the [`home`] folder, if `path` is in it. Any other missing folder is likelier a typo.
pub fn make_home_of(path: &Path) -> Result<()> {
    match home() {
        Ok(home) if path.parent() == Some(&home) => fs::create_dir_all(&home).map_err(|cause| {
            Error::new(format_args!("cannot be made: {cause}")).at(home.display())
        }),
        _ => Ok(()),
    }
}

/// Replaces a file in one step, so a failure leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        // Through a link, the file behind it is the one to replace.
        let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(std::io::Error::other("it is not a plain file"));
        }
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut draft = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |path| {
                fs::File::create_new(path)
            })
            .map_err(|error| std::io::Error::from(error.kind()))?;
        draft.write_all(bytes)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    attempt().map_err(|cause| {
        let cause = match cause.kind() {
            std::io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
            _ => cause.to_string(),
        };
        Error::new(format_args!("cannot be written: {cause}")).at(path.display())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_encodings_read_as_the_same_text() {
        let little: Vec<u8> = "\u{FEFF}[\"é\"]"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let big: Vec<u8> = "[\"é\"]"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect();
        for bytes in [little, big, "\u{FEFF}[\"é\"]".into()] {
            assert_eq!(decode(bytes).unwrap(), "[\"é\"]");
        }
    }

    #[test]
    fn text_in_another_encoding_is_refused_at_its_line() {
        let error = decode(b"[\n\"Flab\xE9b\xE9\"]".to_vec()).unwrap_err();
        assert!(
            error.to_string().starts_with("line 2: not UTF-8"),
            "{error}"
        );
    }

    #[test]
    fn a_save_replaces_the_file_and_leaves_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fight.json");
        write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
