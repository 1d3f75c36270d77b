//! `pack MODULE FOLDER` writes the module's JavaScript bindings there, and its parts for `web/unpack`.

#[path = "../unpack/format/mod.rs"]
mod format;
#[path = "../unpack/restore.rs"]
mod restore;
mod split;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: pack MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("hothouse").web(true)?;
    bindgen.typescript(true).remove_name_section(true).omit_default_module_path(true).generate(folder)?;

    let module = fs::read(folder.join("hothouse_bg.wasm"))?;
    let (streams, pixels) = split::split(module.clone())?;
    ensure!(restore::restore(&streams, &pixels) == module, "the module would not unpack to what it was");
    fs::write(folder.join("streams"), streams)?;
    fs::write(folder.join("pixels"), pixels)?;
    Ok(())
}
