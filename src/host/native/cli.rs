//! The command line: arguments in, exit code out.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::folder::Folder;
use super::storage::Storage;
use super::{calendar, check, crash, desktop, errands, headless, scores};
use crate::console::Cartridge;
use crate::console::levels::Levels;
use crate::shell::store::Disk;
use crate::shell::{Launch, LevelChoice, Shell};

/// A pocket fantasy console. Without a command, it plays in a window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    window: desktop::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Run the same console with no window or device, driven by a script
    Run {
        #[command(flatten)]
        game: GameOptions,
        #[command(flatten)]
        files: Box<headless::Options>,
    },
    /// Check garden files, and prove that each can be won
    Check(check::Options),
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
}

#[derive(Args)]
struct GameOptions {
    /// The game to open; without it, the title
    game: Option<String>,
    /// The same seed and buttons give the same game [default: random in a window, 0 in `run`]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A garden file, a campaign number from 1, `daily` or `daily:2026-12-25`
    #[arg(long, value_name = "NAME|FILE")]
    garden: Option<PathBuf>,
    /// Two players, where the game has them
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// Switch the invincibility assist on, for this launch
    #[arg(long)]
    invincible: bool,
    /// Let the built-in player play
    #[arg(long)]
    autoplay: bool,
    /// Where settings and scores live [default: the platform's user folder; in `run`, nothing is stored]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write a state line to this file after every tick
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

/// Runs the console with these games, as the command line asks. This is all that a `main` needs.
///
/// `name` names the command and its folder of scores and settings.
pub fn launch(name: &'static str, cartridges: Vec<Cartridge>) -> ExitCode {
    let cli = Cli::from_arg_matches(&command(name, &cartridges).get_matches()).unwrap_or_else(|error| error.exit());
    match obey(name, cli, cartridges) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
            // With standard error closed too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "{name}: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn command(name: &'static str, cartridges: &[Cartridge]) -> clap::Command {
    let with_games = |command: clap::Command| {
        command.mut_arg("game", |game| game.value_parser(PossibleValuesParser::new(ids(cartridges))))
    };
    with_games(Cli::command().name(name)).mut_subcommand("run", with_games).mut_subcommand("scores", with_games)
}

fn obey(name: &str, cli: Cli, cartridges: Vec<Cartridge>) -> Result<ExitCode> {
    let or_usual = |folder: Option<PathBuf>| folder.map(Folder).or_else(|| Folder::usual(name));
    let done = match cli.command {
        Some(Command::Check(options)) => {
            let levels = cartridges
                .iter()
                .find_map(|cartridge| cartridge.levels)
                .ok_or_else(|| misuse("no game here has gardens"))?;
            return Ok(if check::check(levels, &options)? { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        Some(Command::Run { game, files }) => {
            let launch = game.launch(&cartridges, 0)?;
            let folder = game.data_dir.map(Folder);
            with_shell(cartridges, launch, folder, |shell, storage| {
                headless::run(shell, storage, &files, game.trace.as_deref())
            })
        }
        Some(Command::Scores { game, json, data_dir }) => {
            let folder = or_usual(data_dir).context("there is no user folder; name one with --data-dir")?;
            scores::print(&folder, &ids(&cartridges), game.as_deref(), json)
        }
        None => {
            let Cli { game, window, .. } = cli;
            let launch = Launch {
                muted: window.mute,
                fullscreen: window.fullscreen,
                ..game.launch(&cartridges, desktop::random_seed())?
            };
            with_shell(cartridges, launch, or_usual(game.data_dir), |shell, storage| {
                desktop::play(shell, storage, window, game.trace.as_deref())
            })
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn misuse(cause: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n")).into()
}

fn choose_level(levels: Levels, word: &Path) -> Result<LevelChoice> {
    if let Some(choice) = word.to_str().and_then(|word| LevelChoice::named(levels, word)) {
        return choice.map_err(|cause| misuse(&cause));
    }
    let bytes = errands::read_level(word).map_err(|cause| anyhow!("cannot read {word:?}: {cause}"))?;
    (levels.read)(&bytes).map_err(|flaw| anyhow!("{word:?}, {flaw}"))?;
    Ok(LevelChoice::File(word.into(), bytes))
}

impl GameOptions {
    fn launch(&self, cartridges: &[Cartridge], default_seed: u64) -> Result<Launch> {
        let mut named =
            cartridges.iter().filter(|cartridge| self.game.as_ref().is_none_or(|game| game == cartridge.id));
        if self.players == 2
            && (self.garden.is_some() || self.autoplay || named.clone().all(|cartridge| cartridge.duo.is_none()))
        {
            return Err(misuse("--players 2 needs a game for two, and goes with neither --garden nor --autoplay"));
        }
        let levels = named
            .find_map(|cartridge| cartridge.levels)
            .ok_or_else(|| misuse("--garden needs a game that has gardens"));
        Ok(Launch {
            level: self.garden.as_deref().map(|word| choose_level(levels?, word)).transpose()?,
            game: self.game.clone(),
            seed: self.seed.unwrap_or(default_seed),
            two_players: self.players == 2,
            invincible: self.invincible,
            autoplay: self.autoplay,
            today: calendar::today(),
            ..Launch::default()
        })
    }
}

fn ids(cartridges: &[Cartridge]) -> Vec<&'static str> {
    cartridges.iter().map(|cartridge| cartridge.id).collect()
}

/// However `drive` ends, the score so far is stored.
fn with_shell(
    cartridges: Vec<Cartridge>,
    launch: Launch,
    folder: Option<Folder>,
    drive: impl FnOnce(&mut Shell, &mut Storage) -> Result<()>,
) -> Result<()> {
    let mut storage = Storage::start(folder.clone(), ids(&cartridges))?;
    let mut shell = Shell::new(cartridges, launch, folder.as_ref().map(|folder| folder as &dyn Disk));
    crash::watch();
    let driven = crash::guard(|| drive(&mut shell, &mut storage));
    let finished = crash::guard(|| storage.finish(&mut shell));
    driven
        .and_then(|driven| finished.map(|()| driven))
        .unwrap_or_else(|cause| Err(crash::report(&cause, shell.seed(), folder.as_ref())))
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use clap_complete::Shell;

    #[test]
    #[ignore = "it is run by scripts/deb"]
    fn write_package_files() {
        let folder = std::env::var("HOTHOUSE_PACKAGE_DIR").unwrap();
        let mut command = super::command("hothouse", &crate::built_in());
        clap_mangen::generate_to(command.clone().disable_help_subcommand(true), &folder).unwrap();
        let icon = std::fs::File::create(format!("{folder}/hothouse.png")).unwrap();
        crate::host::pictures::write_png(icon, &super::desktop::icon(), 4).unwrap();
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut command, "hothouse", &folder).unwrap();
        }
    }
}
