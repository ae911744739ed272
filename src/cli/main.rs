//! The `loaddefs-gen` command. It uses the library's public API alone.

mod arguments;
mod build;
mod inspect;
mod report;
mod watch;

use std::process::ExitCode;

use clap::CommandFactory;

use arguments::{Arguments, Command};
use report::{Status, print};

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    let status = match arguments.command {
        None => build::generate(&arguments.generate),
        Some(Command::Package(package)) => build::package(&package),
        Some(Command::Lint(lint)) => inspect::lint(&lint),
        Some(Command::Index(index)) => inspect::index(&index),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "loaddefs-gen", &mut script);
            print(&script)
        }
        Some(Command::Man) => man_page().map_or(Status::Error, |page| print(&page)),
    };
    ExitCode::from(status as u8)
}

/// One page, with a section for the options of each subcommand.
fn man_page() -> std::io::Result<Vec<u8>> {
    let (command, mut page) = (Arguments::command(), Vec::new());
    let manual = clap_mangen::Man::new(command.clone());
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    manual.render_synopsis_section(&mut page)?;
    manual.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let about = subcommand.get_about().unwrap_or_default();
        let heading =
            format!(".SH \"LOADDEFS-GEN {}\"\n{about}.", subcommand.get_name().to_uppercase());
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).bytes());
    }
    page.extend(
        format!(
            ".SH EXAMPLES\n.nf\n{}\n.fi\n",
            arguments::EXAMPLES.trim_start_matches("Examples:\n")
        )
        .bytes(),
    );
    Ok(page)
}
