//! The shell's errands, on a real disk.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::folder::{self, Folder};
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::host::pictures;
use crate::shell::{Errand, Event};

pub fn run(errand: Errand, data: Option<&Folder>) -> Option<Event> {
    match errand {
        // A pipe cannot be read twice.
        Errand::ReadLevel { path, watching: true } if !path.is_file() => None,
        Errand::ReadLevel { path, watching } => Some(Event::LevelFile { contents: read_level(&path), path, watching }),
        Errand::SaveScreenshot(scene) => {
            Some(save_picture(data, "screenshot", "png", |file| pictures::write_screenshot(file, &scene)))
        }
        Errand::SaveClip(scenes) => Some(save_picture(data, "clip", "gif", |file| pictures::write_clip(file, &scenes))),
        Errand::ListLevels(name) => {
            let folder = data.map(|data| data.0.join(name));
            let entries = folder.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
            let is_level = |path: &Path| {
                path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) && path.is_file()
            };
            let mut files: Vec<_> = entries.filter(|path| is_level(path)).collect();
            files.sort();
            Some(Event::LevelList(folder, files))
        }
    }
}

fn save_picture(
    data: Option<&Folder>,
    what: &str,
    extension: &str,
    write: impl FnOnce(&mut Vec<u8>) -> anyhow::Result<()>,
) -> Event {
    let save = || {
        let (data, mut bytes) = (data.ok_or("there is no data folder; name one with --data-dir")?, Vec::new());
        write(&mut bytes).map_err(|error| error.to_string())?;
        let (path, mut file) =
            folder::create_dated(&data.0.join("pictures"), what, extension).map_err(folder::cause)?;
        file.write_all(&bytes).inspect_err(|_| drop(fs::remove_file(&path))).map_err(folder::cause)?;
        Ok::<_, String>(path)
    };
    Event::Answer(
        save().map_or_else(
            |cause| format!("Cannot save the {what}: {cause}."),
            |path| format!("Saved {}", path.display()),
        ),
    )
}

pub fn read_level(path: &Path) -> Result<Vec<u8>, String> {
    folder::read_at_most(path, LARGEST_LEVEL_BYTES).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => "it is larger than 64 KB; shorten it".into(),
        ErrorKind::NotFound => "there is no such file; check its path".into(),
        _ => folder::cause(error),
    })
}
