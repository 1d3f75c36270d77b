//! The command line: arguments in, exit code out.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::FromArgMatches;

use super::arguments::{self, Arguments, Command, FileOptions, GameOptions};
use super::clashes::Outputs;
use super::folder::Folder;
use super::output::{check_writable, is_closed_pipe, worst};
use super::storage::Storage;
use super::target::{self, misuse};
use super::{calendar, check, codes, crash, desktop, headless, modes, recordings, scores, transfer, view};
use crate::console::Cartridge;
use crate::console::cartridge::GameMode;
use crate::console::text::escaped;
use crate::shell::profile::store::Disk;
use crate::shell::{Launch, Shell, Target};

/// Runs the console with these games, as the command line asks. This is all that a `main` needs.
///
/// `name` names the command and its folder of scores and settings.
pub fn launch(name: &'static str, cartridges: Vec<Cartridge>) -> ExitCode {
    let program = Program { name, games: cartridges.into_iter().map(Arc::new).collect() };
    let parsed = arguments::command(name, &program.ids()).try_get_matches();
    let obeyed = match parsed.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => program.obey(arguments),
        Err(usage) if usage.use_stderr() => Err(usage.into()),
        // Left to itself, clap would not notice that the help could not be written.
        Err(help) => help.print().map(|()| true).context("cannot write to standard output"),
    };
    match obeyed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                let _ = write!(io::stderr(), "{}", escaped(&usage.to_string()));
                return ExitCode::from(2);
            }
            // With standard error closed too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "{name}: {}", escaped(&format!("{error:#}")));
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

    fn needed_folder(&self, folder: Option<PathBuf>) -> Result<Folder> {
        self.folder_or_usual(folder).context("there is no user folder; name one with --data-dir")
    }

    /// `false` is a failure that has been reported already.
    fn obey(&self, arguments: Arguments) -> Result<bool> {
        match arguments.command {
            Some(Command::Check(options)) => {
                guard_printing("the garden", &options.files)?;
                let files = GameMode::with_files(&self.games).map(|(_, files)| files);
                return check::check(files.ok_or_else(|| misuse("no game here has gardens"))?, &options);
            }
            Some(Command::Verify { recordings, json }) => {
                guard_printing("the recording", &recordings)?;
                return recordings::verify(&self.games, &recordings, json);
            }
            Some(Command::Share { file }) => {
                guard_printing("the file", std::slice::from_ref(&file))?;
                codes::share(&self.games, &file)?;
            }
            Some(Command::Edit { file, files, window }) => {
                let target =
                    target::editor(file.as_deref(), &self.games, &self.needed_folder(files.data_dir.clone())?)?;
                let launch =
                    Launch { target, seed: desktop::random_seed(), today: calendar::today(), ..Launch::default() };
                self.play(launch, files, window, None, file.as_deref().map(|file| ("the garden", file)).as_slice())?;
            }
            Some(Command::Modes { json }) => modes::print(&self.games, json)?,
            Some(Command::Scores { game, json, data_dir }) => {
                let folder = self.needed_folder(data_dir)?;
                Outputs::default().and_standard_output()?.spare_data(Some(&folder), &self.games)?;
                scores::print(&folder, &self.ids(), game.as_deref(), json)?;
            }
            Some(Command::Import { files, data_dir }) => {
                let folder = self.needed_folder(data_dir)?;
                guard_printing("the file", &files)?.spare_data(Some(&folder), &self.games)?;
                return transfer::import(&folder, &self.games, &files);
            }
            Some(Command::Export { file, data_dir }) => {
                let (folder, named) = (self.needed_folder(data_dir)?, [("the export", Some(file.as_path()))]);
                Outputs::new(&named)?.spare_data(Some(&folder), &self.games)?;
                check_writable(&named)?;
                return transfer::export(&folder, &self.games, &file);
            }
            Some(Command::Run { game, replay, files, outputs }) => {
                self.run(&game, replay.as_deref(), files, &outputs)?
            }
            Some(Command::Replay { recording, files, window }) => {
                let target = Target::Replay(recordings::open(&self.games, &recording)?);
                let launch =
                    Launch { target, seed: desktop::random_seed(), today: calendar::today(), ..Launch::default() };
                self.play(launch, files, window, None, &[("the recording", &recording)])?;
            }
            Some(Command::View { file, files, window }) => {
                let launch = Launch { target: view::follow(&file)?, today: calendar::today(), ..Launch::default() };
                let inputs = view::inputs(&file);
                let inputs = Vec::from_iter(inputs.iter().map(|path| ("the art in view", path.as_path())));
                self.play(launch, files, window, None, &inputs)?;
            }
            None => {
                let Arguments { game, files, window, .. } = arguments;
                let folder = self.folder_or_usual(files.data_dir.clone());
                let launch = self.plan(&game, desktop::random_seed(), folder.as_ref())?;
                self.play(launch, files, window, game.record.as_deref(), &inputs(&game, None))?;
            }
        }
        Ok(true)
    }

    fn play(
        &self,
        launch: Launch,
        files: FileOptions,
        window: desktop::Options,
        record: Option<&Path>,
        inputs: &[(&str, &Path)],
    ) -> Result<()> {
        let launch = Launch { muted: window.mute, fullscreen: window.fullscreen, ..launch };
        let folder = self.folder_or_usual(files.data_dir);
        let named = [("--trace", files.trace.as_deref()), ("--record", record)];
        // A window prints nothing, so its standard output may carry the trace.
        for outputs in [Outputs::new(&named)?, Outputs::default().and_standard_output()?] {
            self.spare_inputs(&outputs, &launch, inputs, folder.as_ref())?;
        }
        check_writable(&named)?;
        let mappings = desktop::Mappings::install(folder.as_ref());
        let files = desktop::Files { mappings, trace: files.trace.as_deref(), record };
        self.with_shell(launch, folder, record, |shell, storage| desktop::play(shell, storage, window, files))
    }

    fn run(
        &self,
        game: &GameOptions,
        replay: Option<&Path>,
        files: FileOptions,
        options: &headless::Options,
    ) -> Result<()> {
        let (folder, trace, record) = (files.data_dir.map(Folder), files.trace.as_deref(), game.record.as_deref());
        let mut launch = self.plan(game, 0, folder.as_ref())?;
        let named = [&[("--trace", trace), ("--record", record)][..], &options.outputs()].concat();
        let outputs = Outputs::new(&named)?.and_standard_output()?;
        self.spare_inputs(&outputs, &launch, &inputs(game, replay), folder.as_ref())?;
        match options.script_file() {
            Some(script) => outputs.spare("--script", script)?,
            None => outputs.spare_standard_input()?,
        }
        check_writable(&named)?;
        if let Some(path) = replay {
            let recording = recordings::open(&self.games, path)?;
            if let Some(game) = game.game.as_ref().filter(|&game| *game != recording.game) {
                return Err(misuse(&format!(
                    "{} is a recording of {}, not of {game}",
                    codes::called(path),
                    recording.game
                )));
            }
            launch.target = Target::Replay(recording);
        }
        self.with_shell(launch, folder, record, |shell, storage| {
            headless::run(shell, storage, options, trace, replay.is_none())
        })
    }

    /// Fails if an output is one of the files that any launch may read, or of `inputs`, which have their roles beside them.
    fn spare_inputs(
        &self,
        outputs: &Outputs,
        launch: &Launch,
        inputs: &[(&str, &Path)],
        data: Option<&Folder>,
    ) -> Result<()> {
        if let Target::Mode(mode, Some(level)) = &launch.target
            && let Some(path) = level.path().filter(|path| !path.as_os_str().is_empty())
        {
            outputs.spare(&format!("the {}", mode.level_noun), path)?;
        }
        for (role, path) in inputs {
            outputs.spare(role, path)?;
        }
        outputs.spare_data(data, &self.games)
    }

    /// What the options ask the shell to open.
    fn plan(&self, options: &GameOptions, default_seed: u64, folder: Option<&Folder>) -> Result<Launch> {
        let today = calendar::today();
        Ok(Launch {
            target: target::of_options(options, &self.games, today.utc, folder)?,
            seed: options.seed.unwrap_or(default_seed),
            two_players: options.players == 2,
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
        let mut storage = Storage::start(folder.clone(), self.ids())?;
        let mut shell = Shell::new(self.games.clone(), launch, folder.as_ref().map(|folder| folder as &dyn Disk));
        crash::watch();
        let driven = crash::guard(|| drive(&mut shell, &mut storage));
        let mut saved = Ok(());
        let recorded = crash::guard(|| {
            saved = storage.finish(&mut shell);
            // A launch that failed before its first tick must not replace an earlier recording.
            let began = matches!(driven, Ok(Ok(()))) || shell.ticks() > 0;
            record.filter(|_| began).map_or(Ok(()), |path| recordings::write_last(&shell, path))
        });
        let ended = match (driven, recorded) {
            (Err(cause), _) | (_, Err(cause)) => Err(crash::report(&cause, shell.seed(), folder.as_ref())),
            (Ok(driven), Ok(recorded)) => worst([driven, recorded]),
        };
        match (ended, saved) {
            // No other fault may hide the plays that are printed for want of a file.
            (Err(fault), Err(loss)) if !is_closed_pipe(&fault) => Err(anyhow!("{fault:#}\n{loss:#}")),
            (ended, saved) => worst([ended, saved]),
        }
    }
}

/// The recordings and codes that a launch reads, each with its role.
fn inputs<'a>(game: &'a GameOptions, replay: Option<&'a Path>) -> Vec<(&'static str, &'a Path)> {
    let level = game.level.as_deref().or(game.garden.as_deref()).filter(|word| codes::read(word).is_some());
    let named = [("the recording", replay), ("--ghost", game.ghost.as_deref()), ("the code", level)];
    named.into_iter().filter_map(|(role, path)| Some((role, path?))).collect()
}

/// Fails if standard output has been redirected to one of the files that a command reads.
fn guard_printing(role: &str, inputs: &[PathBuf]) -> Result<Outputs> {
    let outputs = Outputs::default().and_standard_output()?;
    inputs.iter().try_for_each(|path| outputs.spare(role, path))?;
    Ok(outputs)
}
