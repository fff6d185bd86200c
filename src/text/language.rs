//! The languages, and the Fluent files that hold their text.

use std::sync::{
    Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "pt-BR")]
    #[strum(serialize = "pt-BR")]
    Portuguese,
}

/// One Fluent file in each language, in the order of [`Language`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Translations(pub [&'static str; 2]);

/// Embeds `FOLDER/en/FILE` and `FOLDER/pt-BR/FILE` for each file.
macro_rules! translations {
    ($folder:literal: $($file:literal),+) => {
        [$($crate::text::Translations([
            include_str!(concat!($folder, "/en/", $file)),
            include_str!(concat!($folder, "/pt-BR/", $file)),
        ])),+]
    };
}
pub(crate) use translations;

/// All the text that has been added. A language is parsed when it is first needed.
struct Library {
    files: Vec<Translations>,
    bundles: [OnceLock<Arc<FluentBundle<FluentResource>>>; 2],
}

fn library() -> MutexGuard<'static, Library> {
    static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(|| {
        let files = translations!("../../assets/text": "files.ftl", "data.ftl", "sim.ftl", "maps.ftl", "lab.ftl", "armies.ftl", "cli.ftl", "window.ftl", "labels.ftl");
        Mutex::new(Library {
            files: files.into(),
            bundles: Default::default(),
        })
    });
    LIBRARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds a game's own text.
pub fn add(files: impl IntoIterator<Item = Translations>) {
    let mut library = library();
    library.files.extend(files);
    library.bundles = Default::default();
}

static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);

impl Language {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The language's code, such as `pt-BR`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn of_locale(locale: &str) -> Self {
        if locale.to_lowercase().starts_with("pt") {
            Self::Portuguese
        } else {
            Self::English
        }
    }

    /// The program's language, which is English until [`Self::adopt`] changes it.
    pub fn current() -> Self {
        Self::ALL[CURRENT.load(Relaxed)]
    }

    /// Sets the program's language to `chosen`, or else to the system's.
    pub fn adopt(chosen: Option<Self>) {
        let of_system = || Self::of_locale(&sys_locale::get_locale().unwrap_or_default());
        CURRENT.store(chosen.unwrap_or_else(of_system) as usize, Relaxed);
    }

    pub(super) fn with_decimal_mark(self, digits: String) -> String {
        match self {
            Self::Portuguese if digits.parse::<f64>().is_ok() => digits.replace('.', ","),
            _ => digits,
        }
    }

    pub(super) fn with_decimal_point(self, text: &str) -> String {
        let pointed = text.replacen(',', ".", 1);
        let digits = pointed.trim().trim_end_matches('%').trim();
        match self {
            Self::Portuguese if digits.parse::<f64>().is_ok() => pointed,
            _ => text.to_owned(),
        }
    }

    /// The text of every Fluent file in this language.
    #[cfg(test)]
    pub fn sources(self) -> Vec<&'static str> {
        crate::games::registry();
        Vec::from_iter(library().files.iter().map(|file| file.0[self as usize]))
    }

    fn bundle(self) -> Arc<FluentBundle<FluentResource>> {
        // The program registers its games as it starts. A unit test has no such start.
        #[cfg(test)]
        crate::games::registry();

        let library = library();
        let parse = || {
            let code: unic_langid::LanguageIdentifier =
                self.name().parse().expect("a valid language");
            let mut bundle = FluentBundle::new_concurrent(vec![code]);
            // The font has no glyphs for the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            if self == Self::Portuguese {
                bundle.set_formatter(Some(|value, _| match value {
                    FluentValue::Number(number) => {
                        Some(Self::Portuguese.with_decimal_mark(number.as_string().into()))
                    }
                    _ => None,
                }));
            }
            for file in &library.files {
                let messages = FluentResource::try_new(file.0[self as usize].to_owned());
                bundle
                    .add_resource(messages.expect("the embedded text parses"))
                    .expect("no message is there twice");
            }
            Arc::new(bundle)
        };
        library.bundles[self as usize].get_or_init(parse).clone()
    }

    /// Formats a message or one of its attributes. `None` if this language has no such message or attribute.
    pub(super) fn format(
        self,
        id: &str,
        attribute: Option<&str>,
        args: Option<&FluentArgs>,
    ) -> Option<String> {
        let bundle = self.bundle();
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let text = bundle.format_pattern(pattern, args, &mut Vec::new());
        Some(text.into_owned())
    }

    /// The text of the message with this id, if there is one. The message must take no values.
    pub fn find(self, id: &str) -> Option<String> {
        self.format(id, None, None)
    }
}

/// [`Language::find`], in the current language.
pub fn find(id: &str) -> Option<String> {
    Language::current().find(id)
}

/// Translates a name in a family: the message `type-fire` for `("type", "fire")`, or else `fire` itself.
pub fn term(family: &str, name: &str) -> String {
    super::Message::term(family, name).to_string()
}

/// A constant's translated help: the ruleset's own, or else the one that all constants of that key share.
pub fn constant_help(language: Language, rules: &str, key: &str) -> Option<String> {
    language
        .find(&format!("{rules}-constant-{key}"))
        .or_else(|| language.find(&format!("constant-{key}")))
}
