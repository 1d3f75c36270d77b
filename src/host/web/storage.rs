//! The stored files, in the browser's local storage.
//!
//! That storage has no lock, and two tabs do save at the same instant when their window closes. So each visit keeps
//! its plays under a key of its own, and the leaderboard is all of those put together.

use wasm_bindgen::prelude::*;

use crate::console::text;
use crate::shell::profile::import;
use crate::shell::profile::store::{Disk, LEADERBOARD, Rewrite, SETTINGS};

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
    get_item(key).map(Option::unwrap_or_default).map_err(|_| "this browser refuses storage".into())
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

    pub fn import(&self, name: &str, other: &[u8]) -> Result<(), String> {
        let whole = self.read(name)?;
        self.update(name, &mut |own| import::merge(name, own, &whole, other))
    }
}

impl Disk for Storage {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        if name != LEADERBOARD {
            return get(&self.key(name)).map(String::into_bytes);
        }
        let prefix = format!("{}/{name}/", self.program);
        let mut keys: Vec<String> =
            (0..).map_while(|number| nth_key(number).ok()?).filter(|key| key.starts_with(&prefix)).collect();
        keys.sort();
        let mut whole = String::new();
        for key in keys {
            let part = get(&key)?;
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
        remove_item(&self.key(name)).map_err(|_| "this browser refuses storage".into())
    }
}
