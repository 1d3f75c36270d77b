//! The command line: arguments in, exit code out.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::FromArgMatches;
use clap::error::ErrorKind;

use super::arguments::{self, Arguments, Command, FileOptions, GameOptions};
use super::folder::Folder;
use super::output::refuse_shared_files;
use super::storage::Storage;
use super::{calendar, check, crash, desktop, headless, modes, recordings, scores, tasks};
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::shell::profile::store::Disk;
use crate::shell::{Launch, LaunchError, Shell, Target, Wanted};

/// Runs the console with these games, as the command line asks. This is all that a `main` needs.
///
/// `name` names the command and its folder of scores and settings.
pub fn launch(name: &'static str, cartridges: Vec<Cartridge>) -> ExitCode {
    let program = Program { name, games: cartridges.into_iter().map(Arc::new).collect() };
    let matches = arguments::command(name, &program.ids()).get_matches();
    match program.obey(Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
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

struct Program {
    name: &'static str,
    games: Vec<Arc<Cartridge>>,
}

impl Program {
    fn ids(&self) -> Vec<&'static str> {
        self.games.iter().map(|game| game.id).collect()
    }

    fn folder_or_usual(&self, folder: Option<PathBuf>) -> Option<Folder> {
        folder.map(Folder).or_else(|| Folder::usual(self.name))
    }

    /// `false` is a failure that has been reported already.
    fn obey(&self, arguments: Arguments) -> Result<bool> {
        match arguments.command {
            Some(Command::Check(options)) => {
                let files = self.games.iter().flat_map(GameMode::all).find_map(|mode| mode.files());
                return check::check(files.ok_or_else(|| misuse("no game here has gardens"))?, &options);
            }
            Some(Command::Verify { recordings, json }) => return recordings::verify(&self.games, &recordings, json),
            Some(Command::Modes { json }) => modes::print(&self.games, json)?,
            Some(Command::Scores { game, json, data_dir }) => {
                let folder =
                    self.folder_or_usual(data_dir).context("there is no user folder; name one with --data-dir")?;
                scores::print(&folder, &self.ids(), game.as_deref(), json)?;
            }
            Some(Command::Run { game, replay, files, outputs }) => {
                self.run(&game, replay.as_deref(), files, &outputs)?
            }
            Some(Command::Replay { recording, files, window }) => {
                refuse_shared_files(&[Some(&recording), files.trace.as_deref()])?;
                let target = Target::Replay(recordings::open(&self.games, &recording)?);
                let launch =
                    Launch { target, seed: desktop::random_seed(), today: calendar::today(), ..Launch::default() };
                self.play(launch, files, window, None)?;
            }
            None => {
                let Arguments { game, files, window, .. } = arguments;
                let folder = self.folder_or_usual(files.data_dir.clone());
                let launch = self.plan(&game, desktop::random_seed(), folder.as_ref())?;
                refuse_shared_files(&[level_file(&launch), game.record.as_deref(), files.trace.as_deref()])?;
                self.play(launch, files, window, game.record.as_deref())?;
            }
        }
        Ok(true)
    }

    fn play(&self, launch: Launch, files: FileOptions, window: desktop::Options, record: Option<&Path>) -> Result<()> {
        let launch = Launch { muted: window.mute, fullscreen: window.fullscreen, ..launch };
        self.with_shell(launch, self.folder_or_usual(files.data_dir), record, |shell, storage| {
            desktop::play(shell, storage, window, files.trace.as_deref())
        })
    }

    fn run(
        &self,
        game: &GameOptions,
        replay: Option<&Path>,
        files: FileOptions,
        outputs: &headless::Options,
    ) -> Result<()> {
        let (folder, trace, record) = (files.data_dir.map(Folder), files.trace.as_deref(), game.record.as_deref());
        let mut launch = self.plan(game, 0, folder.as_ref())?;
        refuse_shared_files(&[&[level_file(&launch), replay, record, trace][..], &outputs.paths()].concat())?;
        if let Some(path) = replay {
            let recording = recordings::open(&self.games, path)?;
            if let Some(game) = game.game.as_ref().filter(|&game| *game != recording.game) {
                return Err(misuse(&format!("{path:?} is a recording of {}, not of {game}", recording.game)));
            }
            launch.target = Target::Replay(recording);
        }
        self.with_shell(launch, folder, record, |shell, storage| {
            headless::run(shell, storage, outputs, trace, replay.is_none())
        })
    }

    /// What the options ask the shell to open.
    fn plan(&self, options: &GameOptions, default_seed: u64, folder: Option<&Folder>) -> Result<Launch> {
        let today = calendar::today();
        let wanted = Wanted {
            game: options.game.as_deref(),
            mode: options.mode.as_deref(),
            level: options.level.as_deref().or(options.garden.as_deref()),
            two_players: options.players == 2,
            autoplay: options.autoplay,
        };
        let list_files = |mode: &GameMode| tasks::list_levels(mode, folder).files;
        let target =
            wanted.resolve(&self.games, today.utc, &tasks::read_level, &list_files).map_err(|error| match error {
                LaunchError::Usage(cause) => misuse(&cause),
                LaunchError::File(cause) => anyhow!(cause),
            });
        Ok(Launch {
            target: target?,
            seed: options.seed.unwrap_or(default_seed),
            two_players: wanted.two_players,
            invincible: options.invincible,
            autoplay: options.autoplay,
            today,
            ..Launch::default()
        })
    }

    /// However `drive` ends, the score so far is stored and the play is recorded.
    fn with_shell(
        &self,
        launch: Launch,
        folder: Option<Folder>,
        record: Option<&Path>,
        drive: impl FnOnce(&mut Shell, &mut Storage) -> Result<()>,
    ) -> Result<()> {
        record.map(recordings::check_writable).transpose()?;
        let mut storage = Storage::start(folder.clone(), self.ids())?;
        let mut shell = Shell::new(self.games.clone(), launch, folder.as_ref().map(|folder| folder as &dyn Disk));
        crash::watch();
        let driven = crash::guard(|| drive(&mut shell, &mut storage));
        let recorded = crash::guard(|| {
            storage.finish(&mut shell);
            // A launch that failed before its first tick must not replace an earlier recording.
            let began = matches!(driven, Ok(Ok(()))) || shell.ticks() > 0;
            record.filter(|_| began).map_or(Ok(()), |path| recordings::write_last(&shell, path))
        });
        match (driven, recorded) {
            (Err(cause), _) | (_, Err(cause)) => Err(crash::report(&cause, shell.seed(), folder.as_ref())),
            (Ok(Err(error)), Ok(recorded)) if is_closed_pipe(&error) => recorded,
            (Ok(driven), Ok(recorded)) => driven.and(recorded),
        }
    }
}

fn level_file(launch: &Launch) -> Option<&Path> {
    if let Target::Mode(_, Some(level)) = &launch.target { level.path() } else { None }
}

fn misuse(cause: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{cause}\n")).into()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
