//! The `keyfit` command.

fn main() -> std::process::ExitCode {
    keyfit_cli::run(std::env::args_os()).into()
}
