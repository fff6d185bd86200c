//! What a user says of how a catalogue is to be read.

use serde::{Deserialize, Serialize};

/// Given as flags, kept in a tuning, or chosen in the window.
#[derive(clap::Args, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[command(next_help_heading = "Reading a catalogue")]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// Load the rest of a catalogue that has bad rows, and list those left out
    #[arg(long, global = true)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skip_bad_rows: bool,
}
