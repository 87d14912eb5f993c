//! The wall on Linux. Landlock guards the files and the programs, and seccomp the network.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use elf::ElfStream;
use elf::endian::AnyEndian;
use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// Landlock knows of sockets only from Linux 6.7, and of truncating from 6.2.
const REFUSED_CALLS: [libc::c_long; 2] = [libc::SYS_socket, libc::SYS_truncate];

/// Hands `command` to `spawn`, so that its process can write only in `folder`.
///
/// Both guards bind the thread that sets them and all that it starts. So a thread of its own does the
/// spawning, and no code has to run between fork and exec.
pub(crate) fn spawn_confined<T: Send>(
    command: Command,
    folder: &Path,
    may_start_programs: bool,
    spawn: impl FnOnce(Command) -> io::Result<T> + Send,
) -> io::Result<T> {
    let program = Path::new(command.get_program());
    let programs: Vec<PathBuf> = if may_start_programs {
        vec!["/".into()]
    } else {
        loader_of(program).into_iter().chain([program.into()]).collect()
    };
    let confine_and_spawn = || {
        guard_files(folder, &programs).map_err(io::Error::other)?;
        guard_network().map_err(io::Error::other)?;
        spawn(command)
    };
    std::thread::scope(|scope| scope.spawn(confine_and_spawn).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

type Guarded = Result<(), Box<dyn Error + Send + Sync>>;

fn guard_files(folder: &Path, programs: &[PathBuf]) -> Guarded {
    let writing = AccessFs::from_write(ABI::V3);
    let status = Ruleset::default()
        .handle_access(writing | AccessFs::Execute)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
        .add_rules(path_beneath_rules(programs, AccessFs::Execute))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::NotEnforced => Err("this kernel has no Landlock".into()),
        RulesetStatus::FullyEnforced | RulesetStatus::PartiallyEnforced => Ok(()),
    }
}

fn guard_network() -> Guarded {
    // An empty list of conditions matches every use of the call.
    let refused = REFUSED_CALLS.map(|call| (call as _, Vec::new())).into();
    let refusal = SeccompAction::Errno(libc::EACCES.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// The dynamic loader, which the kernel runs in order to start `program`.
fn loader_of(program: &Path) -> Option<PathBuf> {
    let mut file = ElfStream::<AnyEndian, _>::open_stream(File::open(program).ok()?).ok()?;
    let section = *file.section_header_by_name(".interp").ok()??;
    let (path, _) = file.section_data(&section).ok()?;
    Some(str::from_utf8(path).ok()?.trim_end_matches('\0').into())
}
