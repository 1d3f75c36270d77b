//! The only code that touches a clock, a file, entropy or a device. What both hosts need stands here.

mod crt;
mod gamepad;
#[cfg(not(any(target_family = "wasm", fuzzing)))]
pub mod native;
pub mod pace;
pub mod pictures;
pub mod script;
mod stick;
mod verdict;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(any(target_family = "wasm", fuzzing)))]
pub use native::launch;
#[cfg(target_family = "wasm")]
pub use web::launch;
