//! The `hothouse` command.

fn main() -> std::process::ExitCode {
    hothouse::launch("hothouse", hothouse::built_in())
}
