//! The console that Windows gives a program that is started with a double click.
//!
//! Duelyard is a console program, since shells wait for no other kind. The release's manifest tells
//! Windows 11 to make no console for it. Older systems make one, which is closed here.

use crate::text::Result;

/// Runs the window. With no terminal to print to, its error goes to a message box.
pub fn without_own_console(window: impl FnOnce() -> Result<()>) -> Result<()> {
    // Explorer has no console to join, and a terminal has.
    let is_double_click = std::env::args_os().len() == 1
        && winsafe::FreeConsole().is_ok()
        && winsafe::AttachConsole(winsafe::PidParent::Parent).is_err();
    window().inspect_err(|error| {
        if is_double_click {
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title("Duelyard")
                .set_description(error.to_string())
                .show();
        }
    })
}
