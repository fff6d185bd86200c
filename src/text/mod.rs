//! Every sentence that a person reads: logs, errors and labels.
//!
//! The rest of the program makes a [`Message`], which is a Fluent id and its values. It becomes
//! text here, in the language that the user chose.

mod error;
mod figures;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub use self::{
    error::{At, Error, Result, Warnings},
    figures::{
        factor, fixed, grouped, local, mean_seconds, percent, seconds, times, to_decimals, typed,
    },
    language::{Language, Translations, add, constant_help, find, term},
    message::Message,
};
pub(crate) use self::{
    error::{ErrorKind, bail},
    language::translations,
    message::{Argument, message, t},
};
