//! The `hothouse` binary, as a player or a program meets it. One test crate links faster than many.

mod assets;
mod attract;
mod bots;
mod captures;
mod cat;
mod caterpillar;
mod codes;
mod crawl;
mod cues;
mod daily;
#[cfg(target_os = "linux")]
mod desktops;
mod editor;
mod example;
#[cfg(unix)]
mod flash_scenes;
#[cfg(unix)]
mod flashes;
mod gardens;
mod ghosts;
mod goldens;
mod invaders;
mod knots;
mod lives;
mod manual;
mod menus;
mod modes;
mod notations;
#[cfg(target_os = "linux")]
mod outputs;
mod own_gardens;
#[cfg(target_os = "linux")]
mod pads;
mod pictures;
mod pointers;
mod recordings;
#[cfg(unix)]
mod rivals;
mod saving;
mod scores;
mod scripts;
mod structure;
mod support;
mod swarm;
mod transfer;
#[cfg(unix)]
mod unseen_text;
#[cfg(target_os = "linux")]
mod view;
#[cfg(target_os = "linux")]
mod window;

/// Where a failure leaves files to be looked at.
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// The xtask shares these tests' helpers, and has its own `program` and `SCRATCH` for them.
fn program() -> std::process::Command {
    std::process::Command::new(env!("CARGO_BIN_EXE_hothouse"))
}
