//! The window's words, from the Fluent files in `assets/text`.

pub mod error;

use std::sync::{
    LazyLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub(crate) use self::error::bail;
pub use self::error::{At, Error, Result, Warnings, gather};
use crate::{
    data::{number::to_decimals, words},
    sim::{Millis, Scoring},
};

words! {
    pub enum Language { English = "en", Portuguese = "pt-BR", }
}

/// By [`Language`].
pub const SOURCES: [&str; 2] = [
    include_str!("../../assets/text/en/window.ftl"),
    include_str!("../../assets/text/pt-BR/window.ftl"),
];

static CURRENT: AtomicUsize = AtomicUsize::new(0);

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |(code, source): (&&str, &str)| {
        let mut bundle = FluentBundle::new_concurrent(vec![
            code.parse::<unic_langid::LanguageIdentifier>()
                .expect("a valid language"),
        ]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let messages =
            FluentResource::try_new(source.to_owned()).expect("the embedded text parses");
        bundle
            .add_resource(messages)
            .expect("no message is there twice");
        bundle
    };
    Language::NAMES.iter().zip(SOURCES).map(bundle).collect()
});

impl Language {
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_lowercase().starts_with("pt") {
            Self::Portuguese
        } else {
            Self::English
        }
    }

    pub fn current() -> Self {
        Self::ALL[CURRENT.load(Relaxed)]
    }

    /// Makes a language the window's. With none, the system's.
    pub fn adopt(chosen: Option<Self>) {
        CURRENT.store(
            chosen.unwrap_or_else(|| Self::of_locale(&sys_locale::get_locale().unwrap_or_default()))
                as usize,
            Relaxed,
        );
    }

    pub fn find(self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        let bundle = &BUNDLES[self as usize];
        Some(
            bundle
                .format_pattern(bundle.get_message(id)?.value()?, args, &mut Vec::new())
                .into_owned(),
        )
    }
}

/// A message, if there is one with this id.
pub fn find(id: &str, args: Option<&FluentArgs>) -> Option<String> {
    Language::current().find(id, args)
}

/// A constant's help: the ruleset's own translation, or that of any constant of its name.
pub fn constant_help(language: Language, rules: &str, key: &str) -> Option<String> {
    language
        .find(&format!("{rules}-constant-{key}"), None)
        .or_else(|| language.find(&format!("constant-{key}"), None))
}

/// A message by its id, with named arguments: `t!("log-faint", name = name)`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let args: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), $value.into())),*];
        $crate::text::find($id, Some(&args.into_iter().collect())).unwrap_or_else(|| $id.to_owned())
    }};
}
pub(crate) use t;

/// The word for one of a family, such as a type: the message `type-fire`, or else `fire` itself.
pub fn term(family: &str, name: &str) -> String {
    find(&format!("{family}-{name}"), None).unwrap_or_else(|| name.to_owned())
}

pub fn seconds(time: Millis) -> String {
    t!("seconds", seconds = format!("{:.2}", time.seconds()))
}

pub fn mean_seconds(ms: f64) -> String {
    t!("seconds", seconds = format!("{:.1}", ms / 1000.0))
}

/// A factor, with no more decimals than it needs.
pub fn factor(number: f64) -> String {
    to_decimals(number, 3).to_string()
}

pub fn percent(share: f64) -> String {
    t!("percent", percent = format!("{:.1}", 100.0 * share))
}

/// A mean score, as its ruleset writes it.
pub fn score(scoring: Scoring, share: f64) -> String {
    if scoring.is_win_rate() {
        percent(share)
    } else {
        scoring.figure(share)
    }
}

/// What a message selects on, to call a score by its name.
pub fn score_key(scoring: Scoring) -> &'static str {
    if scoring.is_win_rate() {
        "rate"
    } else {
        "rating"
    }
}

/// A factor that multiplies.
pub fn times(number: f64) -> String {
    format!("× {}", factor(number))
}

/// A large whole number, with a space between its thousands.
pub fn grouped(number: f64) -> String {
    let digits = format!("{number:.0}");
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(" ")
}
