//! The `keyfit` command.

/// It asks Linux for huge pages. Without them, the page faults of reading a large grid take as long as
/// all the rest of a search.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    keyfit_cli::run(std::env::args_os()).into()
}
