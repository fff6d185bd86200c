//! What rulesets and creatures in the box were called in version 1 of the saved files, and the errors for those names now.
//!
//! Then `go` was the rules of 2019, and the rules of May 2026 were `go-today`, or the preset `today`.

use super::names::is_same_key;
use crate::text::{Message, Result, bail, message};

const GO: &str = "go";
const GO_2019: &str = "go-2019";
const GO_TODAY: &str = "go-today";
const TODAY: &str = "today";

/// A fighter string from a file, with each `@NAME` as `box:NAME`.
pub fn fighter_in_file(text: &str) -> String {
    let member = |member: &str| match member.trim_start().strip_prefix('@') {
        Some(name) => format!("box:{name}"),
        None => member.to_owned(),
    };
    Vec::from_iter(text.split('+').map(member)).join("+")
}

/// Refuses a ruleset's former name, and gives the new one.
pub fn refuse_ruleset(name: &str) -> Result<()> {
    if is_same_key(name, GO_TODAY) {
        bail!("error-ruleset-renamed", old = GO_TODAY, new = GO);
    }
    Ok(())
}

/// Refuses the preset that used to choose a ruleset, and names that ruleset.
pub fn refuse_preset(name: &str) -> Result<()> {
    if is_same_key(name, TODAY) {
        bail!("error-preset-is-now-a-ruleset", old = TODAY, new = GO);
    }
    Ok(())
}

/// The present name of the ruleset that a file of this version calls `name`.
pub fn ruleset_in(version: u32, name: &str) -> &str {
    match version {
        1 if is_same_key(name, GO) => GO_2019,
        1 if is_same_key(name, GO_TODAY) => GO,
        _ => name,
    }
}

/// The note for a file whose ruleset plays otherwise now than when the file was written.
pub fn change_since(version: u32, name: &str) -> Option<Message> {
    (version == 1 && is_same_key(name, GO_TODAY)).then(|| message!("warning-go-has-changed"))
}

/// Takes out of a version 1 file's presets the one that chose a ruleset, and gives that ruleset's
/// name as it was then.
pub fn take_ruleset_from(presets: &mut Vec<String>) -> Option<&'static str> {
    let chosen = presets.extract_if(.., |name| is_same_key(name, TODAY));
    chosen.last().map(|_| GO_TODAY)
}
