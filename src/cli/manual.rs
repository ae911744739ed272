//! Makes the manual page and the completion scripts from clap's description of the command line.

use clap::CommandFactory;

use crate::arguments::Arguments;

pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "loaddefs-gen", &mut script);
    script
}

/// One page: the prose of `manual.roff`, around the options of the command and of each subcommand.
pub fn page() -> std::io::Result<Vec<u8>> {
    // Git may have checked it out with CRLF.
    let prose = include_str!("manual.roff").replace('\r', "");
    let (before, after) = prose.split_once(".SH OPTIONS\n").unwrap_or_default();
    let (command, mut page) = (Arguments::command(), Vec::new());
    let manual = clap_mangen::Man::new(command.clone());
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    page.extend(before.bytes());
    manual.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let name = subcommand.get_name().to_uppercase();
        let about = subcommand.get_about().unwrap_or_default();
        page.extend(format!(".SH \"LOADDEFS-GEN {name}\"\n{about}.\n").bytes());
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").bytes());
    }
    page.extend(after.bytes());
    Ok(page)
}
