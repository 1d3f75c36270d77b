//! Saves a level from the editor, without losing what another program has written in its file meanwhile.

use super::disk::Disk;

#[derive(Debug, Clone)]
pub struct LevelSave {
    /// What the editor last read or wrote there.
    pub known: Vec<u8>,
    pub text: String,
    /// The file that it had under its last name, which goes once this is written, with what that should hold.
    pub replaces: Option<(String, Vec<u8>)>,
}

impl LevelSave {
    /// This save and a later one, as one.
    pub fn then(self, later: LevelSave) -> LevelSave {
        LevelSave { text: later.text, ..self }
    }

    /// Returns the name under which another's version has been kept, if there was one.
    pub fn apply(&self, disk: &dyn Disk, file: &str) -> Result<Option<String>, String> {
        let (found, mut spare) = (disk.read(file)?, None);
        if !found.is_empty() && found != self.known && found != self.text.as_bytes() {
            spare = Some(set_aside(disk, file, &found)?);
        }
        disk.update(file, &mut |now| {
            if now == found { Ok(self.text.clone().into()) } else { Err("another program is writing it".into()) }
        })?;
        if let Some((old, known)) = &self.replaces
            && disk.read(old)? == *known
        {
            disk.remove(old)?;
        }
        Ok(spare)
    }
}

fn set_aside(disk: &dyn Disk, file: &str, bytes: &[u8]) -> Result<String, String> {
    let (stem, mut number) = (file.strip_suffix(".toml").unwrap_or(file), 1);
    loop {
        let spare = format!("{stem} (other {number}).toml");
        let there = disk.read(&spare)?;
        if there.is_empty() || there == bytes {
            return disk.update(&spare, &mut |_| Ok(bytes.into())).map(|()| spare);
        }
        number += 1;
    }
}
