//! The window's words, from the Fluent files in `assets/text`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{
    battle::{Millis, Scoring},
    dex::number::to_decimals,
};

pub(super) const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let language = unic_langid::LanguageIdentifier::from_bytes(b"en").expect("a valid language");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // The font has no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(ENGLISH.to_owned()).expect("the embedded text parses");
    bundle
        .add_resource(messages)
        .expect("no message is there twice");
    bundle
});

/// A message, if there is one with this id.
pub fn find(id: &str, args: Option<&FluentArgs>) -> Option<String> {
    let pattern = BUNDLE.get_message(id)?.value()?;
    Some(
        BUNDLE
            .format_pattern(pattern, args, &mut Vec::new())
            .into_owned(),
    )
}

/// A message by its id, with named arguments: `t!("log-faint", name = name)`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let args: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), $value.into())),*];
        $crate::window::text::find($id, Some(&args.into_iter().collect())).unwrap_or_else(|| $id.to_owned())
    }};
}
pub(super) use t;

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
