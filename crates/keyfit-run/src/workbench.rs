//! Builds changed copies of a source file, each in a folder of its own and behind a wall.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use keyfit_check::cases::SMALL_SIDE;
use keyfit_check::workshop::{Rejection, Unconfined, Workshop};
use keyfit_check::{Case, Crash, LoadError, Outcome, Reply, Solution};
use keyfit_source::{SourceCode, SourceNote};

use crate::build::Build;
use crate::toolchains::Step;
use crate::wall::Wall;
use crate::warm::WarmCompiler;
use crate::{RunError, SourceFile};

/// What an edited version is called in a compiler's errors.
const NAME: &str = "keyfit-edited";

/// How many cases of each answer are run again behind the wall, to see whether it is in the way.
const CASES_TO_TRY_A_WALL: usize = 8;

pub struct Workbench {
    /// The time limit for one case.
    limit: Duration,
    /// The user's own file, with the wall once one is chosen.
    original: Build,
    uses_neighbour: bool,
    /// Started for the first build. The inner `None` is for a compiler that can't be kept running.
    warm: Option<Option<WarmCompiler>>,
    /// Those to try.
    pub(crate) walls: Vec<Wall>,
}

impl Workbench {
    /// It builds as `original` was built.
    pub fn new(original: &SourceFile, limit: Duration) -> Self {
        let uses_neighbour = original.notes.contains(&SourceNote::UsesNeighbour);
        let mut original = original.build.clone();
        original.name = NAME.into();
        let walls = Wall::choices(original.toolchain);
        Self { limit, original, uses_neighbour, warm: None, walls }
    }

    /// Runs the user's own file behind `wall`. `Ok(false)` if this machine doesn't have that wall.
    fn works_behind(&self, wall: Wall, outcome: &Outcome) -> Result<bool, Unconfined> {
        let mut build = self.original.clone();
        build.wall = Some(wall);
        let mut file = match SourceFile::load(build, "", self.limit) {
            Ok(file) => file,
            Err(RunError::Load(LoadError::Crashes { how: Crash::Thrown(_), line })) => {
                return Err(Unconfined::NeedsTheOutside { line });
            }
            Err(_) => return Ok(false),
        };
        for (case, usual) in cases_to_try_a_wall(outcome) {
            let new_crash = |reply: Result<Reply, RunError>| match (reply.ok()?, usual) {
                (Reply::Crash { line, .. }, Reply::Crash { line: old, .. }) if line == *old => None,
                (Reply::Crash { line, .. }, _) => Some(line),
                _ => None,
            };
            // Twice, since C++ that reads past an array may crash on one run and not on the next.
            if new_crash(file.ask(case, self.limit)).is_some()
                && let Some(line) = new_crash(file.ask_afresh(case, self.limit))
            {
                return Err(Unconfined::NeedsTheOutside { line });
            }
        }
        Ok(true)
    }

    fn load(
        &mut self,
        text: &str,
        compile: Option<Step>,
        is_a_trial: bool,
    ) -> Result<SourceFile, RunError> {
        let mut build = self.with_the_harness(text)?;
        build.is_a_trial = is_a_trial;
        if let Some(step) = compile {
            self.compile(&build, step)?;
        }
        SourceFile::load(build.linked()?, text, self.limit)
    }

    fn with_the_harness(&self, text: &str) -> Result<Build, RunError> {
        let build = self.original.with_text(text)?;
        if let Some(name) = self.original.toolchain.built_harness {
            copy(&self.original.folder().join(name), &build.folder().join(name))?;
        }
        Ok(build)
    }

    fn compile(&mut self, build: &Build, step: Step) -> Result<(), RunError> {
        if self.warm.is_none() {
            self.warm = Some(WarmCompiler::start(self.with_the_harness("")?));
        }
        match self.warm.iter_mut().flatten().find_map(|warm| warm.compile(build, step)) {
            Some(result) => result.map_err(|words| build.compile_error(&words)),
            None => {
                self.warm = Some(None);
                build.run_steps(&[step])
            }
        }
    }

    fn usual_step(&self) -> Option<Step> {
        self.original.toolchain.compile.first().copied()
    }
}

/// The smallest of those that it has answered with true, with false, and with a crash.
fn cases_to_try_a_wall(outcome: &Outcome) -> impl Iterator<Item = (&Case, &Reply)> {
    let kinds: [fn(&Reply) -> bool; 3] = [
        |reply| *reply == Reply::Answer(true),
        |reply| matches!(reply, Reply::Answer(false) | Reply::NotBoolean(_)),
        // The stack or the heap can run out on any line.
        |reply| {
            matches!(reply, Reply::Crash { how: Crash::Thrown(_), .. }) && !reply.is_exhaustion()
        },
    ];
    kinds.into_iter().flat_map(|is_of_the_kind| {
        let small = outcome.replies.iter().take_while(|(case, _)| case.lock_side() <= SMALL_SIDE);
        small.filter(move |(_, reply)| is_of_the_kind(reply)).take(CASES_TO_TRY_A_WALL)
    })
}

/// A file, or a folder with its files.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(name))
    })
}

impl Workshop for Workbench {
    type Built = SourceFile;
    type Trial = SourceFile;

    fn confine(&mut self, source: &SourceCode, outcome: &Outcome) -> Result<(), Unconfined> {
        for &wall in &self.walls {
            if self.works_behind(wall, outcome)? {
                self.original.wall = Some(wall);
                return Ok(());
            }
        }
        // There is no wall here, so the code itself must have no way out.
        let tree = source.tree().filter(|tree| tree.grammar.knows_its_doors());
        let tree = tree.filter(|_| !self.uses_neighbour).ok_or(Unconfined::NoWall(None))?;
        match tree.first_door() {
            Some((name, line)) => Err(Unconfined::NoWall(Some((name.into(), line)))),
            None => Ok(()),
        }
    }

    fn build(&mut self, text: &str) -> Option<SourceFile> {
        self.load(text, self.usual_step(), false).ok()
    }

    fn build_trial(&mut self, text: &str) -> Result<SourceFile, Rejection> {
        let step = self.original.toolchain.compile_trial.or(self.usual_step());
        self.load(text, step, true).map_err(|error| match error {
            RunError::Load(LoadError::DoesNotCompile { words, .. }) => Rejection::of(&words, NAME),
            _ => Rejection::default(),
        })
    }
}
