//! `glass2048 manual` and `glass2048 completions`, both made from the options themselves.

use clap::CommandFactory;
use clap_mangen::Man;

use super::Arguments;
use super::output::{Failure, print};

/// One page, with a section for each command's own options.
pub(super) fn page() -> Result<(), Failure> {
    let mut roff = Vec::new();
    Man::new(Arguments::command().disable_help_subcommand(true))
        .section("6")
        .render(&mut roff)
        .map_err(Failure::other)?;
    // The generator refers to a page for each command, which this one stands in for.
    let mut page =
        String::from_utf8_lossy(&roff).replace("glass2048\\-", "glass2048 ").replace("(6)\n", "\n");
    for command in Arguments::command().get_subcommands() {
        let is_own = |option: &&clap::Arg| option.get_help_heading().is_none();
        let options: Vec<clap::Arg> = command.get_arguments().filter(is_own).cloned().collect();
        if !options.is_empty() {
            let mut roff = Vec::new();
            Man::new(clap::Command::new("").disable_help_flag(true).args(
                options.into_iter().map(|option| option.conflicts_with(clap::builder::Resettable::Reset)),
            ))
            .render_options_section(&mut roff)
            .map_err(Failure::other)?;
            page += &String::from_utf8_lossy(&roff)
                .replace(".SH OPTIONS", &format!(".SH \"OPTIONS OF {}\"", command.get_name().to_uppercase()));
        }
    }
    print(page.as_bytes())
}

pub(super) fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "glass2048", &mut script);
    print(&script)
}
