//! The shell's tasks, on a real disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::folder::{self, Folder};
use crate::console::cartridge::GameMode;
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::{Canvas, Screen};
use crate::host::pictures::{self, Gif, SHARING_SCALE};
use crate::shell::profile::OwnLevels;
use crate::shell::transfer::{self, Import, Incoming, Report};
use crate::shell::{Event, Purpose, Scene, Snapshot, Task, level_folder};

const NO_CLIPBOARD: &str = "there is no clipboard without a window";
const NO_FOLDER: &str = "there is no data folder; name one with --data-dir";

/// `tell` takes the answer, and any news of progress before it. An error is a picture that the disk has refused.
pub fn run(task: Task, data: Option<&Folder>, tell: &dyn Fn(Event)) -> Result<(), String> {
    match task {
        Task::ReadDropped(path) => {
            let contents = read_any(&path);
            tell(Event::Dropped(path, contents));
        }
        Task::Import(file) => import(file, data, tell),
        // A pipe cannot be read twice.
        Task::ReadLevel(file) if file.purpose == Purpose::Watch && !file.path.is_file() => {}
        Task::ReadLevel(file) => {
            let contents = read_level(&file.path);
            tell(Event::LevelRead(file, contents));
        }
        Task::ListLevels(mode) => {
            let levels = list_levels(&mode, data);
            tell(Event::LevelsListed(mode, levels));
        }
        Task::Copy(_) => tell(Event::Copied(Err(NO_CLIPBOARD.into()))),
        Task::Paste => tell(Event::Pasted(Err(NO_CLIPBOARD.into()))),
        Task::SaveScreenshot(scene) => {
            save_picture(data, "screenshot", "png", tell, |out| write_screenshot(out, &scene))?;
        }
        Task::SaveClip(scenes) => save_picture(data, "clip", "gif", tell, |out| write_clip(out, &scenes, tell))?,
    }
    Ok(())
}

fn import(file: Incoming, data: Option<&Folder>, tell: &dyn Fn(Event)) {
    let Some(data) = data else { return tell(Event::Imported(Report::failure(&file.name, NO_FOLDER))) };
    let games = file.games.clone();
    tell(Event::Imported(Import::new(file).finish(data)));
    tell(Event::Changed(Snapshot::take(data, &games)));
}

pub fn list_levels(mode: &GameMode, data: Option<&Folder>) -> OwnLevels {
    let (Some(data), Some(format)) = (data, mode.files()) else { return OwnLevels::default() };
    let folder = data.0.join(level_folder::name(mode));
    let mut files = Vec::new();
    for path in level_folder::candidates(files_in(&folder)) {
        let contents = read_level(&path).ok();
        files.extend(level_folder::entry(format, path, contents.as_deref()));
    }
    OwnLevels { folder: Some(folder), files }
}

/// Without folders and pipes. A folder that is missing has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

fn write_screenshot(out: &mut BufWriter<File>, scene: &Scene) -> anyhow::Result<()> {
    let mut canvas = Canvas::new(scene.screen);
    scene.draw(&mut canvas);
    pictures::write_png(out, &canvas, SHARING_SCALE)
}

fn write_clip(out: &mut BufWriter<File>, scenes: &[Scene], tell: &dyn Fn(Event)) -> anyhow::Result<()> {
    let screen = scenes.first().map_or(Screen::WIDE, |scene| scene.screen);
    let (mut gif, mut canvas) = (Gif::new(out, screen, SHARING_SCALE)?, Canvas::new(screen));
    for (done, scene) in scenes.iter().enumerate() {
        if let Some(notice) = pictures::progress_notice(done, scenes.len()) {
            tell(Event::Answer(notice));
        }
        scene.draw(&mut canvas);
        gif.add(&canvas)?;
    }
    gif.finish().map(drop)
}

fn save_picture(
    data: Option<&Folder>,
    what: &str,
    extension: &str,
    tell: &dyn Fn(Event),
    write: impl FnOnce(&mut BufWriter<File>) -> anyhow::Result<()>,
) -> Result<(), String> {
    let answer = |text| tell(Event::Answer(text));
    let Some(pictures) = data.map(|data| data.0.join("pictures")) else {
        answer(format!("Cannot save the {what}: {NO_FOLDER}."));
        return Ok(());
    };
    let save = || {
        let (path, file) = folder::create_dated(&pictures, what, extension).map_err(folder::cause)?;
        let mut out = BufWriter::new(file);
        let Err(error) = write(&mut out).and_then(|()| Ok(out.flush()?)) else { return Ok(path) };
        drop(out);
        let _ = fs::remove_file(&path);
        let kind = error.chain().find_map(|cause| cause.downcast_ref::<io::Error>()).map(io::Error::kind);
        Err(kind.map_or_else(|| error.to_string(), |kind| folder::cause(kind.into())))
    };
    match save() {
        Ok(path) => answer(format!("Saved {}", path.display())),
        Err(cause) => {
            answer(format!("Cannot save the {what}: {cause}."));
            return Err(format!("cannot save a {what} in {pictures:?}: {cause}"));
        }
    }
    Ok(())
}

pub fn read_level(path: &Path) -> Result<Vec<u8>, String> {
    read(path, LARGEST_LEVEL_BYTES, "it is larger than 64 KB; shorten it".into())
}

/// A file of any of the console's kinds, of which a whole profile is the largest.
pub fn read_any(path: &Path) -> Result<Vec<u8>, String> {
    read(path, transfer::LARGEST_BYTES, transfer::too_large())
}

pub fn read(path: &Path, limit: u64, too_large: String) -> Result<Vec<u8>, String> {
    folder::read_at_most(path, limit).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => too_large,
        ErrorKind::NotFound => "there is no such file; check its path".into(),
        _ => folder::cause(error),
    })
}
