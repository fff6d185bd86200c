//! What rulesets were called in version 1 of the saved files, and the errors for those names now.
//!
//! Then `go` was the rules of 2019, and the rules of May 2026 were `go-today`, or the preset `today`.

use super::names::is_same_key;
use crate::text::{Result, bail};

const GO: &str = "go";
const GO_TODAY: &str = "go-today";
const TODAY: &str = "today";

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
