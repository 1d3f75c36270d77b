//! The `hothouse` binary, as a player or a program meets it. One test crate links faster than many.

mod assets;
mod attract;
mod bots;
mod captures;
mod cat;
mod caterpillar;
mod example;
#[cfg(unix)]
mod flashes;
mod gardens;
mod goldens;
mod invaders;
mod manual;
mod menus;
mod modes;
mod pictures;
mod pointers;
mod recordings;
mod scores;
mod scripts;
mod structure;
mod support;
#[cfg(target_os = "linux")]
mod window;
