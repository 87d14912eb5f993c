//! The `keyfit` command.

#[global_allocator]
static ALLOCATOR: keyfit_run::Allocator = keyfit_run::Allocator;

fn main() -> std::process::ExitCode {
    keyfit_cli::run(std::env::args_os()).into()
}
