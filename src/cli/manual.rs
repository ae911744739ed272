//! `man` and `completions`: what is made from the description of the command line.

use clap::CommandFactory;

use crate::arguments::{self, Arguments};

pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "loaddefs-gen", &mut script);
    script
}

/// One page, with a section for the options of each subcommand.
pub fn page() -> std::io::Result<Vec<u8>> {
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
