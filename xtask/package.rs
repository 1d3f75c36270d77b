//! The generated files of a package.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use clap_complete::Shell;

use crate::games::built_in;
use crate::host::native::{arguments, desktop};
use crate::host::pictures::write_png;

pub fn write_files(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let games = Vec::from_iter(built_in().iter().map(|game| game.id));
    let mut command = arguments::command("hothouse", &games);
    clap_mangen::generate_to(command.clone().disable_help_subcommand(true), folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut command, "hothouse", folder)?;
    }
    write_png(File::create(folder.join("hothouse.png"))?, &desktop::window::icon(), 4)
}
