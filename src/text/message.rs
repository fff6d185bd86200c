//! A sentence as data.

use std::{borrow::Cow, fmt, path};

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Error, Language};

/// A sentence for a person to read. It is shown in the user's language.
///
/// A `String` or a `&str` converts into a message that reads the same in every language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Verbatim(String),
    Fluent {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    Term {
        family: String,
        name: String,
    },
    Joined {
        parts: Vec<Message>,
        separator: &'static str,
    },
}

/// A value that a message is filled in with.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64),
    Text(Message),
    Error(Error),
}

/// Who reads a message. Only the command line is told which flag would help: that advice is the
/// message's `.command-line` attribute, which then stands in for the message.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub language: Language,
    pub is_at_command_line: bool,
}

/// The named values of a message, as [`message!`] and [`t!`] hand them over.
type Values<'a, 'b> = &'a mut [(&'static str, &'b mut dyn Slot)];

/// Holds a value of any type that can fill in a message, until that is taken out.
pub(crate) trait Slot {
    fn take_argument(&mut self) -> Option<Argument>;
}

impl<T: Into<Argument>> Slot for Option<T> {
    fn take_argument(&mut self) -> Option<Argument> {
        self.take().map(T::into)
    }
}

/// A [`Message`] by its Fluent id, with named values: `message!("log-set", key = &setting.key, value)`.
/// As in a struct's fields, `value` alone is short for `value = value`.
///
/// It has over a thousand uses. Each is one call of a plain function, which is quick to compile.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (@values $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        &mut [$((stringify!($name), &mut Some($crate::text::message!(@value $name $($value)?)))),*]
    };
    ($id:literal $($values:tt)*) => {
        $crate::text::Message::filled_in($id, $crate::text::message!(@values $($values)*))
    };
}
pub(crate) use message;

/// Like [`message!`], but gives a `String` in the current language.
macro_rules! t {
    ($id:literal $($values:tt)*) => {
        $crate::text::Message::translated($id, $crate::text::message!(@values $($values)*))
    };
}
pub(crate) use t;

impl Message {
    pub(crate) fn new(
        id: impl Into<Cow<'static, str>>,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self(Content::Fluent {
            id: id.into(),
            arguments,
        })
    }

    /// What [`message!`] calls.
    pub(crate) fn filled_in(id: &'static str, values: Values) -> Self {
        let take = |(name, slot): &mut (_, &mut dyn Slot)| Some((*name, slot.take_argument()?));
        Self::new(id, values.iter_mut().filter_map(take).collect())
    }

    /// What [`t!`] calls.
    pub(crate) fn translated(id: &'static str, values: Values) -> String {
        Self::filled_in(id, values).in_language(Language::current())
    }

    /// A translatable name: the message `type-fire` for `("type", "fire")`, or else `fire` itself.
    pub(crate) fn term(family: &str, name: &str) -> Self {
        Self(Content::Term {
            family: family.to_owned(),
            name: name.to_owned(),
        })
    }

    pub(crate) fn join(
        parts: impl IntoIterator<Item = impl Into<Self>>,
        separator: &'static str,
    ) -> Self {
        let parts = parts.into_iter().map(Into::into).collect();
        Self(Content::Joined { parts, separator })
    }

    /// The number that the message `id` is given as `name`, if this is that message or has it within.
    #[cfg(feature = "window")]
    pub(crate) fn number_in(&self, id: &str, name: &str) -> Option<f64> {
        match &self.0 {
            Content::Fluent { arguments, .. } => {
                arguments.iter().find_map(|argument| match argument {
                    (own, Argument::Number(number)) if *own == name && self.id() == Some(id) => {
                        Some(*number)
                    }
                    (_, Argument::Text(inner)) => inner.number_in(id, name),
                    _ => None,
                })
            }
            Content::Joined { parts, .. } => parts.iter().find_map(|part| part.number_in(id, name)),
            _ => None,
        }
    }

    pub(super) fn id(&self) -> Option<&str> {
        match &self.0 {
            Content::Fluent { id, .. } => Some(id),
            _ => None,
        }
    }

    pub(crate) fn in_language(&self, language: Language) -> String {
        self.for_reader(Reader {
            language,
            is_at_command_line: false,
        })
    }

    /// The message's text in the current language, with any advice about command-line flags.
    pub(crate) fn for_command_line(&self) -> String {
        self.for_reader(Reader {
            language: Language::current(),
            is_at_command_line: true,
        })
    }

    pub(super) fn for_reader(&self, reader: Reader) -> String {
        let language = reader.language;
        match &self.0 {
            Content::Verbatim(text) => text.clone(),
            Content::Term { family, name } => language
                .find(&format!("{family}-{name}"))
                .unwrap_or_else(|| name.clone()),
            Content::Joined { parts, separator } => {
                Vec::from_iter(parts.iter().map(|part| part.for_reader(reader))).join(separator)
            }
            Content::Fluent { id, arguments } => {
                let values: FluentArgs = arguments
                    .iter()
                    .map(|(name, argument)| (*name, argument.for_reader(reader)))
                    .collect();
                let format = |attribute| language.format(id, attribute, Some(&values));
                format(Some("command-line").filter(|_| reader.is_at_command_line))
                    .or_else(|| format(None))
                    .unwrap_or_else(|| id.to_string())
            }
        }
    }

    /// This message in a ruleset's own words, if it has a message `RULES-ID` to stand in for this `ID`.
    pub(crate) fn worded_for(mut self, rules: &str) -> Self {
        if let Content::Fluent { id, .. } = &mut self.0
            && let own = format!("{rules}-{id}")
            && Language::English.find(&own).is_some()
        {
            *id = own.into();
        }
        self
    }
}

impl Argument {
    fn for_reader(&self, reader: Reader) -> FluentValue<'static> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(message) => message.for_reader(reader).into(),
            Self::Error(error) => error.for_reader(reader).into(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_language(Language::current()))
    }
}

macro_rules! verbatim {
    ($($text:ty),*) => {$(
        impl From<$text> for Message {
            fn from(text: $text) -> Self {
                Self(Content::Verbatim(text.to_string()))
            }
        }
    )*};
}
verbatim!(
    &str,
    &&str,
    String,
    &String,
    fmt::Arguments<'_>,
    path::Display<'_>
);

impl<T: Into<Message>> From<T> for Argument {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

/// A `bool` becomes the text `true` or `false`, which Fluent can select on.
impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        holds.to_string().into()
    }
}

impl From<&bool> for Argument {
    fn from(holds: &bool) -> Self {
        (*holds).into()
    }
}

impl From<Error> for Argument {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// An `f32` converts through its decimal digits, so that 0.1 does not become 0.10000000149.
impl From<f32> for Argument {
    fn from(number: f32) -> Self {
        Self::Number(number.to_string().parse().unwrap_or_default())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }

        impl From<&$number> for Argument {
            fn from(number: &$number) -> Self {
                (*number).into()
            }
        }
    )*};
}
numbers!(u8, i8, u32, i32, u64, usize, f64);
