//! The one error type: a cause, and the places that lead to it.

use std::fmt::Display;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input, worded for the person who gave it: `file: place: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub fn new(cause: impl Display) -> Self {
        Self(printable(cause))
    }

    /// Names where the error happened. Outer places are added last and read first.
    pub fn at(self, place: impl Display) -> Self {
        Self(format!("{}: {}", printable(place), self.0))
    }
}

/// Returns early with a formatted [`Error`].
macro_rules! bail {
    ($($cause:tt)*) => {
        return Err($crate::text::Error::new(format_args!($($cause)*)))
    };
}
pub(crate) use bail;

/// Every value, or else the first few errors as one, so that a file can be mended in one go.
pub fn gather<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    const MOST_TOLD: usize = 3;
    let (mut values, mut errors) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(_) if errors.len() == MOST_TOLD => bail!("{}. And more", errors.join(". Also ")),
            Err(Error(error)) => errors.push(error),
        }
    }
    if errors.is_empty() {
        Ok(values)
    } else {
        Err(Error(errors.join(". Also ")))
    }
}

/// [`Error::at`] for results.
pub trait At<T> {
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T> At<T> for Result<T> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|error| error.at(place))
    }
}

/// Things worth telling the user that do not stop the work.
#[derive(Debug, Default)]
pub struct Warnings(Vec<String>);

impl Warnings {
    pub fn add(&mut self, warning: impl Display) {
        let warning = printable(warning);
        if !self.0.contains(&warning) {
            self.0.push(warning);
        }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = String> {
        self.0.drain(..)
    }
}

/// Messages quote their input, whose control characters must not reach a terminal.
fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}
