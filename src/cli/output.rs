//! Results go to stdout, and everything else to stderr. A closed pipe is no error.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use serde::Serialize;

use crate::{
    args::Style,
    text::{Message, Result, bail},
};

pub fn print(text: impl Display) -> Result<()> {
    to_stdout(&|stdout| write!(stdout, "{text}"))
}

fn to_stdout(write: &dyn Fn(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            bail!("cli-cannot-write", cause = cause.to_string())
        }
        _ => Ok(()),
    }
}

pub fn json(value: &impl Serialize) -> Result<()> {
    to_stdout(&|stdout| {
        serde_json::to_writer_pretty(&mut *stdout, value)?;
        writeln!(stdout)
    })
}

/// Prints one record as text, JSON or CSV.
pub fn record(record: &(impl Serialize + Display), style: Style) -> Result<()> {
    match style {
        Style::Text => print(record),
        Style::Json => json(record),
        Style::Csv(dialect) => print(dialect.restyle(crate::lab::report::csv([record]))),
    }
}

/// Prints a line on stderr.
pub fn tell(line: impl Into<Message>) {
    // With stderr closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", line.into().for_command_line());
}
