//! The command line's commands and options.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, Parser, Subcommand};

use super::{check, desktop, headless};

/// A pocket fantasy console. Without a command, it plays in a window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub files: FileOptions,
    #[command(flatten)]
    pub window: desktop::Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the same console with no window or device, driven by a script
    Run {
        #[command(flatten)]
        game: Box<GameOptions>,
        /// Give the controls to this recording; the script only lets time pass
        #[arg(
            long,
            value_name = "FILE|CODE",
            conflicts_with_all = ["seed", "mode", "level", "garden", "players", "invincible", "autoplay", "record", "ghost"]
        )]
        replay: Option<PathBuf>,
        #[command(flatten)]
        files: FileOptions,
        #[command(flatten)]
        outputs: Box<headless::Options>,
    },
    /// List every game's modes and their levels
    Modes {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Watch a recording in a window
    Replay {
        /// A file that `--record` wrote, or a play's code
        #[arg(value_name = "FILE|CODE")]
        recording: PathBuf,
        #[command(flatten)]
        files: FileOptions,
        #[command(flatten)]
        window: desktop::Options,
    },
    /// Replay recordings, and say whether each gives the result that it claims
    Verify {
        /// Files that `--record` wrote, or plays' codes
        #[arg(required = true, value_name = "FILE|CODE")]
        recordings: Vec<PathBuf>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Check gardens and knots, and prove that each can be won
    Check(check::Options),
    /// Print a garden or a recording as one code
    Share {
        /// A garden that can be won, or a file that `--record` wrote
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// Open the garden editor in a window
    Edit {
        /// A garden or a knot, which need not be there yet [default: a new garden among your own]
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
        #[command(flatten)]
        files: FileOptions,
        #[command(flatten)]
        window: desktop::Options,
    },
    /// Show a sheet of sprites or play a file of sounds, reloading on each save
    View {
        /// A sheet, a PNG picture, a palette, a font or a file of sounds
        #[arg(value_name = "FILE")]
        file: PathBuf,
        #[command(flatten)]
        files: FileOptions,
        #[command(flatten)]
        window: desktop::Options,
    },
    /// Print the leaderboard
    Scores {
        /// Only this game's boards
        game: Option<String>,
        /// Print one JSON array
        #[arg(long)]
        json: bool,
        /// Where the scores live [default: the platform's user folder]
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    /// Take in an exported profile, a garden, or one of the stored files
    Import {
        /// Each is known by what it holds, whatever its name
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Where settings and scores live [default: the platform's user folder]
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    /// Write scores, settings, progress and gardens to one file, for the page or another machine
    Export {
        /// The file to write
        #[arg(value_name = "FILE")]
        file: PathBuf,
        /// Where settings and scores live [default: the platform's user folder]
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct GameOptions {
    /// The game to open; without it, the title
    pub game: Option<String>,
    /// The same seed and buttons give the same game [default: random in a window, 0 in `run`]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The mode to open, as `modes` lists them
    #[arg(long, value_name = "ID")]
    pub mode: Option<String>,
    /// A level of the mode, locked or not: its key, its number from 1, a date, a file or a code
    #[arg(long, value_name = "KEY|N|FILE|CODE", conflicts_with = "garden")]
    pub level: Option<PathBuf>,
    /// A garden file or code, a campaign number from 1, `daily` or `daily:2026-12-25`
    #[arg(long, value_name = "NAME|FILE")]
    pub garden: Option<PathBuf>,
    /// Two players, where the game has them
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    pub players: u8,
    /// Switch the invincibility assist on, for this launch
    #[arg(long)]
    pub invincible: bool,
    /// Let the built-in player play
    #[arg(long)]
    pub autoplay: bool,
    /// Play this recording's game, level and seed, with it alongside as a ghost
    #[arg(long, value_name = "FILE|CODE")]
    pub ghost: Option<PathBuf>,
    /// On exit, write the recording of the last play to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct FileOptions {
    /// Where settings and scores live [default: the platform's user folder; in `run`, nothing is stored]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Write a state line to this file after every tick
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

/// The whole command line of a program of this name, with these games.
pub fn command(name: &'static str, games: &[&'static str]) -> clap::Command {
    let with_games = |command: clap::Command| {
        command.mut_arg("game", |game| game.value_parser(PossibleValuesParser::new(games.iter().copied())))
    };
    with_games(Arguments::command().name(name)).mut_subcommand("run", with_games).mut_subcommand("scores", with_games)
}
