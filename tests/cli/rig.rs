//! Running the binary, and reading what it says.

use std::{fs, path::PathBuf, process::Output};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// Stands for a space in a path, since lines are split at spaces.
const SPACE: &str = "␣";

/// A line of words, to be run with no display, from the project's root.
pub fn command(line: &str) -> Command {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("duelyard");
    let words = line.split_whitespace().map(|word| word.replace(SPACE, " "));
    command
        .args(words)
        .env("DUELYARD_HOME", "tests/samples/no-home")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// Runs a line in English, whatever the system's locale is, unless it names a language.
pub fn run(line: &str) -> Output {
    let english = if line.contains("--language") {
        ""
    } else {
        "--language en"
    };
    command(&format!("{english} {line}")).output().unwrap()
}

pub fn stdout(line: &str) -> String {
    let output = run(line);
    assert!(
        output.status.success(),
        "{line}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(line: &str) -> Value {
    serde_json::from_str(&stdout(&format!("{line} --json"))).unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// One field of each row.
pub fn column<'a>(rows: &'a Value, field: &str) -> Vec<&'a Value> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| &row[field])
        .collect()
}

/// What a line that succeeds has to say.
pub fn stderr(line: &str) -> String {
    let output = run(line);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{line}: {said}");
    said
}

/// The creatures of a catalogue, whose path may be followed by options.
pub fn creatures(catalogue: &str) -> Vec<Value> {
    serde_json::from_value(json(&format!("list creatures --catalogue {catalogue}"))).unwrap()
}

/// As in `Fox fire/flying 10/20/30/40/50/60`.
pub fn describe(creature: &Value) -> String {
    let types = Vec::from_iter(
        creature["types"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(Value::as_str),
    );
    let stats = ["hp", "atk", "def", "sp_atk", "sp_def", "speed"]
        .map(|stat| creature[format!("base_{stat}")].to_string());
    format!(
        "{} {} {}",
        creature["name"].as_str().unwrap(),
        types.join("/"),
        stats.join("/")
    )
}

/// Checks that the line ends with exit 1 and an error that holds each of `words`.
#[track_caller]
pub fn refused(line: &str, words: &[&str]) {
    let output = run(line);
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{line}: {said}");
    for word in words {
        assert!(said.contains(word), "{line}: no \"{word}\" in: {said}");
    }
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        let path: PathBuf = self.0.path().join(name);
        path.to_str().unwrap().replace(' ', SPACE)
    }

    /// As the system has it, and not as a word of a line.
    pub fn real_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.0.path().join(name), contents).unwrap();
        self.path(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }
}

/// With no jitter or scatter, and the front ranks side by side, a duel has no luck in it.
pub const EXACT: &str = "key,value\njitter,0\nscatter,0\nstart_gap,1\n";

/// A small game of `custom`, in a folder of its own.
pub struct Game(pub Scratch);

impl Game {
    /// A folder of these tables, each as its name and its CSV.
    pub fn of(tables: &[(&str, &str)]) -> Self {
        let scratch = Scratch::new();
        fs::create_dir(scratch.real_path("game")).unwrap();
        for (name, rows) in [("rules", EXACT)].iter().chain(tables) {
            scratch.write(&format!("game/{name}.csv"), rows);
        }
        Self(scratch)
    }

    /// A command line that plays this game.
    pub fn line(&self, command: &str) -> String {
        format!("{command} --catalogue {}", self.0.path("game"))
    }

    pub fn json(&self, command: &str) -> Value {
        json(&self.line(command))
    }

    pub fn text(&self, command: &str) -> String {
        stdout(&self.line(command))
    }

    /// The names in what a `list` prints.
    pub fn names(&self, command: &str) -> Value {
        serde_json::json!(column(&self.json(command), "name"))
    }
}

#[track_caller]
pub fn assert_has(text: &str, lines: &[&str]) {
    for line in lines {
        assert!(text.contains(line), "no \"{line}\" in:\n{text}");
    }
}
