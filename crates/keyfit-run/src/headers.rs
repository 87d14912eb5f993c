//! C++ headers that solutions include and that a compiler may lack. The compiler looks in their
//! folder last, so a real one always comes first.

use std::path::Path;
use std::{fs, io};

pub(crate) const FOLDER: &str = "fallback";

/// Visual Studio's own, which solutions include without needing them. They are supplied empty.
const OF_VISUAL_STUDIO: [&str; 9] = [
    "stdafx.h",
    "pch.h",
    "targetver.h",
    "SDKDDKVer.h",
    "tchar.h",
    "conio.h",
    "crtdbg.h",
    "windows.h",
    "Windows.h",
];

pub(crate) fn write_into(workspace: &Path) -> io::Result<()> {
    let folder = workspace.join(FOLDER);
    fs::create_dir_all(folder.join("bits"))?;
    fs::write(folder.join("bits/stdc++.h"), include_str!("harness/stdc++.h"))?;
    OF_VISUAL_STUDIO.iter().try_for_each(|name| fs::write(folder.join(name), ""))
}

/// The name in each `#include`.
pub(crate) fn included(source: &str) -> impl Iterator<Item = &str> {
    let directives = source.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    directives
        .filter_map(|rest| rest.trim_start().strip_prefix("include")?.split(['<', '>', '"']).nth(1))
}

pub(crate) fn is_of_visual_studio(name: &str) -> bool {
    OF_VISUAL_STUDIO.contains(&name)
}
