//! Results go to stdout, and everything else to stderr. A closed pipe is no error.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use serde::Serialize;

use crate::{
    data::files::csv::Dialect,
    text::{Result, bail},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Json,
    Csv(Dialect),
}

pub fn print(text: impl Display) -> Result<()> {
    to_stdout(|stdout| write!(stdout, "{text}"))
}

fn to_stdout(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            bail!("cannot write the output: {cause}")
        }
        _ => Ok(()),
    }
}

pub fn json(value: &impl Serialize) -> Result<()> {
    to_stdout(|stdout| {
        serde_json::to_writer_pretty(&mut *stdout, value)?;
        writeln!(stdout)
    })
}

/// One record, in any style.
pub fn record(record: &(impl Serialize + Display), style: Style) -> Result<()> {
    match style {
        Style::Text => print(record),
        Style::Json => json(record),
        Style::Csv(dialect) => print(dialect.restyle(crate::lab::report::csv([record]))),
    }
}

/// A line on stderr.
pub fn aside(line: impl Display) {
    // With stderr closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
