//! The one error type: a cause, and the places that lead to it.

use std::{collections::HashSet, fmt};

use itertools::Itertools;

use super::{Language, Message, message, message::Reader};

/// The result of anything that reads a person's input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input: the place and the cause, worded for whoever gave it, as `file: place: cause`.
#[derive(Clone, Debug)]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq)]
struct Fault {
    /// Where the error happened, from the innermost place outward.
    places: Vec<Place>,
    cause: Message,
    /// Cases and advice, each on a line of its own.
    notes: Vec<Error>,
    kind: ErrorKind,
}

/// Why a command did not succeed. The command line chooses its exit code by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    BadInput,
    /// The user stopped the work.
    Cancelled,
    /// The game breaks a rule of the designer's test file.
    BrokenRules,
}

#[derive(Clone, Debug, PartialEq)]
enum Place {
    /// A place such as a file, a row or a field.
    Named(Message),
    /// An option of the command line, without its dashes. It is shown only at the command line.
    Option(&'static str),
}

impl Error {
    /// An error with this cause, and no place yet.
    pub fn new(cause: impl fmt::Display) -> Self {
        cause.to_string().into()
    }

    /// Names where the error happened. Outer places are added last and read first.
    #[must_use]
    pub fn at(self, place: impl fmt::Display) -> Self {
        self.within(place.to_string().into())
    }

    /// As [`Self::at`], for a place that has yet to be put into a language.
    pub(crate) fn within(mut self, place: Message) -> Self {
        self.0.places.push(Place::Named(place));
        self
    }

    /// Names the option of the command line that gave the input, such as `set`.
    pub(crate) fn at_option(mut self, name: &'static str) -> Self {
        self.0.places.push(Place::Option(name));
        self
    }

    /// The error of work that the user has stopped.
    pub(crate) fn cancelled() -> Self {
        Self::from(super::message!("lab-cancelled")).of_kind(ErrorKind::Cancelled)
    }

    /// The error without any note that is the message with this id.
    #[cfg(feature = "window")]
    pub(crate) fn without_note(mut self, id: &str) -> Self {
        self.0.notes.retain(|note| !note.is(id));
        self
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Adds notes, such as advice, each on a line of its own below the error.
    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        self.0.notes.extend(notes.into_iter().map(Into::into));
        self
    }

    /// The places that lead to the error, from the outermost inward.
    #[cfg(feature = "window")]
    pub(crate) fn places(&self) -> impl Iterator<Item = &Message> {
        self.0.places.iter().rev().filter_map(|place| match place {
            Place::Named(name) => Some(name),
            Place::Option(_) => None,
        })
    }

    /// This error, and then each of its notes with theirs.
    #[cfg(feature = "window")]
    pub(crate) fn with_its_notes(&self) -> Vec<&Self> {
        std::iter::once(self)
            .chain(self.0.notes.iter().flat_map(Self::with_its_notes))
            .collect()
    }

    /// Whether the error's cause is the message with this Fluent id.
    pub(crate) fn is(&self, id: &str) -> bool {
        self.0.cause.id() == Some(id)
    }

    pub(crate) fn in_language(&self, language: Language) -> String {
        self.for_reader(Reader {
            language,
            is_at_command_line: false,
        })
    }

    pub(super) fn for_reader(&self, reader: Reader) -> String {
        let places = self.0.places.iter().rev().filter_map(|place| match place {
            Place::Named(name) => Some(name.for_reader(reader)),
            Place::Option(name) => reader.is_at_command_line.then(|| format!("--{name}")),
        });
        let mut parts = places.chain([self.0.cause.for_reader(reader)]);
        // Errors quote their input, whose control characters must not reach a terminal.
        let line = parts.join(": ").replace(char::is_control, " ");
        let notes = self.0.notes.iter().map(|note| note.for_reader(reader));
        std::iter::once(line).chain(notes).join("\n  ")
    }

    /// Whether the work was cancelled or was too much to play, which says nothing of the game.
    pub(crate) fn is_about_effort(&self) -> bool {
        self.kind() == ErrorKind::Cancelled || self.is("lab-over-limit")
    }
}

impl<T: Into<Message>> From<T> for Error {
    fn from(cause: T) -> Self {
        Self(Box::new(Fault {
            kind: ErrorKind::BadInput,
            places: Vec::new(),
            cause: cause.into(),
            notes: Vec::new(),
        }))
    }
}

impl Message {
    /// Makes an error with this message as its cause, at a place such as a file.
    pub(crate) fn at(self, place: impl Into<Message>) -> Error {
        Error::from(self).within(place.into())
    }
}

/// Errors are equal if they read the same.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::current()))
    }
}

impl std::error::Error for Error {}

/// Returns early with an [`Error`], whose cause is written as for [`message!`].
macro_rules! bail {
    ($id:literal $($arguments:tt)*) => {
        return Err($crate::text::Error::from($crate::text::message!($id $($arguments)*)))
    };
}
pub(crate) use bail;

/// [`Error::at`] for results.
pub trait At<T> {
    fn at(self, place: impl Into<Message>) -> Result<T>;

    fn at_option(self, name: &'static str) -> Result<T>;
}

impl<T> At<T> for Result<T> {
    fn at(self, place: impl Into<Message>) -> Result<T> {
        self.map_err(|error| error.within(place.into()))
    }

    fn at_option(self, name: &'static str) -> Result<T> {
        self.map_err(|error| error.at_option(name))
    }
}

/// Things worth telling the user that do not stop the work.
#[derive(Debug, Default)]
pub struct Warnings {
    given: Vec<Error>,
    texts: HashSet<String>,
}

impl Warnings {
    /// This many warnings of one kind are joined into one, as they would bury the rest.
    const LEAST_FLOOD: usize = 10;
    /// How many of the warnings that are joined into one are shown.
    const MOST_SHOWN: usize = 3;

    /// Adds a warning, unless one with the same text has been added already.
    pub fn add(&mut self, warning: impl Into<Error>) {
        let warning = warning.into();
        if self.texts.insert(warning.to_string()) {
            self.given.push(warning);
        }
    }

    /// Takes all the warnings. A flood of one kind is joined into one warning.
    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Error> {
        self.drain_joining_from(Self::LEAST_FLOOD)
    }

    /// Takes the warnings about a file's rows, as one for each kind.
    pub(crate) fn drain_by_kind(&mut self) -> impl Iterator<Item = Error> {
        self.drain_joining_from(2)
    }

    /// Takes all the warnings. Where `least` or more have the same message id, the first stands for them
    /// all, with their count, and with the next few as its notes.
    fn drain_joining_from(&mut self, least: usize) -> impl Iterator<Item = Error> {
        let given = std::mem::take(self).given;
        let places = given.iter().enumerate();
        let kinds = places
            .filter_map(|(place, warning)| Some((warning.0.cause.id()?, place)))
            .into_group_map();
        let told = given.iter().enumerate().filter_map(|(place, warning)| {
            let kind = warning.0.cause.id().map(|id| &kinds[id]);
            let Some(alike) = kind.filter(|alike| alike.len() >= least) else {
                return Some(warning.clone());
            };
            (alike[0] == place).then(|| {
                let (count, mut first) = (alike.len(), warning.clone());
                first.0.cause = message!("warning-of-many", cause = first.0.cause, count);
                let next = alike.iter().take(Self::MOST_SHOWN).skip(1);
                let more = (count > Self::MOST_SHOWN)
                    .then(|| message!("and-more-rows", count = count - Self::MOST_SHOWN).into());
                first.with_notes(next.map(|&place| given[place].clone()).chain(more))
            })
        });
        Vec::from_iter(told).into_iter()
    }
}
