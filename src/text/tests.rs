//! The Fluent files against the source, and against each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use super::Language;

/// The code of each Rust file under `path`, without its comments and its tests.
fn code(path: &Path) -> String {
    let name = path.file_name().unwrap().to_string_lossy();
    if name.trim_end_matches(".rs").ends_with("tests") {
        return String::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|entry| code(&entry.unwrap().path()))
            .collect();
    }
    if !name.ends_with(".rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

/// The first argument of each call of the macro `name`, where that is a string.
fn ids_given_to<'a>(name: &str, code: &'a str) -> Vec<&'a str> {
    let call = format!("{name}!(");
    let calls = code
        .match_indices(&call)
        .filter(|(at, _)| !code[..*at].ends_with(|last: char| last.is_alphabetic() || last == '_'));
    calls
        .filter_map(|(at, _)| {
            Some(
                code[at + call.len()..]
                    .trim_start()
                    .strip_prefix('"')?
                    .split_once('"')?
                    .0,
            )
        })
        .collect()
}

/// Each message's id, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let lines = language.sources().into_iter().flat_map(str::lines);
    for line in lines.filter(|line| !line.starts_with('#')) {
        id = line
            .split_once(" =")
            .filter(|_| !line.starts_with(' '))
            .map_or(id, |(id, _)| id);
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split([' ', ',', ')', '}']).next());
        messages.entry(id).or_default().extend(variables);
    }
    messages
}

#[test]
fn every_message_that_the_source_asks_for_exists() {
    let (code, english) = (code("src".as_ref()), messages(Language::English));
    let mut ids = ["t", "message", "bail"]
        .map(|name| ids_given_to(name, &code))
        .concat();
    assert!(ids.len() > 100);
    ids.retain(|id| !english.contains_key(id));
    assert_eq!(ids, [""; 0]);
}

#[test]
fn portuguese_has_every_message_with_the_same_variables() {
    let [mut english, portuguese] = [Language::English, Language::Portuguese].map(messages);
    english.retain(|id, variables| portuguese.get(id) != Some(variables));
    assert_eq!(english, BTreeMap::new());
}

#[test]
fn any_portuguese_locale_gets_portuguese_and_any_other_english() {
    assert_eq!(
        ["pt-BR", "pt_PT.UTF-8", "en-GB", ""]
            .map(Language::of_locale)
            .map(Language::name),
        ["pt-BR", "pt-BR", "en", "en"]
    );
}

#[test]
fn portuguese_writes_and_reads_a_decimal_comma() {
    let seconds = super::message!("seconds", seconds = 1.5);
    assert_eq!(
        Language::ALL
            .iter()
            .map(|&language| seconds.in_language(language))
            .collect::<Vec<_>>(),
        ["1.5 s", "1,5 s"]
    );
    let typed = ["0,62", "0.62", "47,5%", "125,126,127", "a,b"];
    assert_eq!(
        typed.map(|text| Language::Portuguese.with_decimal_point(text)),
        ["0.62", "0.62", "47.5%", "125,126,127", "a,b"]
    );
    assert_eq!(Language::English.with_decimal_point("1,000"), "1,000");
}

#[cfg(feature = "window")]
#[test]
fn the_windows_font_has_every_glyph_that_the_source_and_the_messages_use() {
    use bevy::prelude::default;
    use bevy_egui::egui::{Color32, epaint::text::Fonts};

    let code = code("src".as_ref());
    let texts = Language::ALL
        .iter()
        .flat_map(|language| language.sources())
        .chain([&code, "Nidoran♀ ♂ Flabébé"]);
    let mut glyphs =
        BTreeSet::from_iter(texts.flat_map(str::chars).filter(|glyph| !glyph.is_ascii()));
    let mut fonts = Fonts::new(default(), crate::window::art::theme::fonts());
    let mut fonts = fonts.with_pixels_per_point(1.0);
    let mut picture = |glyph: char| {
        fonts
            .layout_no_wrap(glyph.into(), default(), Color32::WHITE)
            .rows[0]
            .glyphs[0]
            .uv_rect
    };
    let empty_box = picture('\u{65E5}');
    assert_eq!(picture('\u{4E2D}'), empty_box);
    glyphs.retain(|&glyph| picture(glyph) == empty_box);
    assert_eq!(String::from_iter(glyphs), "");
}
