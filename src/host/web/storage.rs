//! The stored files, in the browser's local storage.
//!
//! That storage has no lock, and two tabs do save at the same instant when their window closes. So each visit keeps
//! its plays under a key of its own, and the leaderboard is all of those put together.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use crate::console::text;
use crate::shell::level_folder::Folders;
use crate::shell::profile::store::{Disk, LEADERBOARD, Rewrite, SETTINGS};

pub const REFUSED: &str = "this browser refuses storage";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn nth_key(number: u32) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

pub struct Storage {
    program: &'static str,
    /// Sorts by time, so that the earlier play comes first in a tie.
    visit: String,
}

fn get(key: &str) -> Result<String, String> {
    get_item(key).map(Option::unwrap_or_default).map_err(|_| REFUSED.into())
}

impl Storage {
    /// `None` where the browser refuses. `now` is in milliseconds.
    pub fn open(program: &'static str, now: f64) -> Option<Storage> {
        let storage = Storage { program, visit: format!("{:015}-{}", now as u64, (random() * 1e9) as u32) };
        storage.read(SETTINGS).is_ok().then_some(storage)
    }

    fn key(&self, name: &str) -> String {
        format!(
            "{}/{name}{}",
            self.program,
            if name == LEADERBOARD { format!("/{}", self.visit) } else { String::new() }
        )
    }

    pub fn owns(&self, key: &str) -> bool {
        key.strip_prefix(self.program).is_some_and(|rest| rest.starts_with('/'))
    }

    /// The names that begin with this one and a slash, in order.
    fn names_under(&self, folder: &str) -> Vec<String> {
        let (prefix, mut names) = (format!("{}/{folder}/", self.program), Vec::new());
        for key in (0..).map_while(|number| nth_key(number).ok()?) {
            names.extend(key.strip_prefix(&prefix).map(|name| format!("{folder}/{name}")));
        }
        names.sort();
        names
    }
}

impl Folders for Storage {
    fn list(&self, folder: &str) -> Vec<PathBuf> {
        self.names_under(folder).into_iter().map(PathBuf::from).collect()
    }

    fn read_level(&self, path: &Path) -> Result<Vec<u8>, String> {
        self.read(&path.to_string_lossy())
    }

    fn leaderboard_parts(&self) -> Vec<String> {
        self.names_under(LEADERBOARD)
    }
}

impl Disk for Storage {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        if name != LEADERBOARD {
            return get(&self.key(name)).map(String::into_bytes);
        }
        let mut whole = String::new();
        for name in self.leaderboard_parts() {
            let part = get(&self.key(&name))?;
            // One header will do.
            let header = whole.split_inclusive('\n').next().unwrap_or_default();
            whole += part.strip_prefix(header).unwrap_or(&part);
        }
        Ok(whole.into_bytes())
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String> {
        let text = text::decode(&rewrite(get(&self.key(name))?.as_bytes())?);
        set_item(&self.key(name), &text).map_err(|_| "this browser's storage is full or refused".into())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        remove_item(&self.key(name)).map_err(|_| REFUSED.into())
    }

    fn sizes(&self, folder: &str) -> Vec<(String, u64)> {
        let size = |name: &str| get(&self.key(name)).map_or(0, |text| text.len() as u64);
        self.names_under(folder).into_iter().map(|name| (name.clone(), size(&name))).collect()
    }
}
