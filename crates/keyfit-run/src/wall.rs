//! Confines a changed copy of a solution.
//!
//! A copy runs code that its writer never ran, such as a branch that was switched off. Behind a wall it
//! can't write or delete outside its own folder, start a program or open a connection. That keeps our
//! edits from doing harm by accident. It is not meant to hold code that tries to get out.

use crate::toolchains::Toolchain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wall {
    /// Landlock with seccomp, or the sandbox of macOS.
    OfTheSystem {
        /// For a tool that is only a launcher of the real one. What it starts is behind the wall too.
        may_start_programs: bool,
    },
    /// Python's audit hooks or Node's permissions, with the runtime's options that turn them on.
    OfTheRuntime(&'static str),
}

impl Wall {
    /// The best first. Which of them a machine has is learnt by trying, as versions say too little: a
    /// container may hide Landlock, and `node` may be a script of a version manager.
    pub(crate) fn choices(toolchain: &Toolchain) -> Vec<Self> {
        let mut walls = vec![Self::OfTheSystem { may_start_programs: false }];
        walls.extend(toolchain.walls.iter().copied().map(Self::OfTheRuntime));
        walls.push(Self::OfTheSystem { may_start_programs: true });
        walls
    }
}
