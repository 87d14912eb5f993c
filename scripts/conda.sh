# shellcheck shell=bash
# Sourced by the scripts that need tools from conda-forge.

# conda_tools FOLDER PACKAGE...: installs the packages in .tools/FOLDER, unless that has been done.
conda_tools() {
  local prefix=$PWD/.tools/$1
  shift
  [ -e "$prefix/.complete" ] && return
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" &&
    touch "$prefix/.complete"
}

# A Rust with the targets and the sources that rustup can't add on every machine.
use_cross_rust() {
  conda_tools cross rust=1.96 rust-src=1.96 rust-std-{wasm32-unknown-unknown,aarch64-apple-darwin}=1.96
  export PATH="$PWD/.tools/cross/bin:$PATH"
}

# Whether Rust has the standard library for a target, or rustup can add it.
has_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" 2>/dev/null
}
