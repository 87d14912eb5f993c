# shellcheck shell=bash
# Sourced by the other scripts: moves to the root and sets up the Python and JavaScript tools there.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

[ -e .tools/venv/pyvenv.cfg ] || python3 -m venv .tools/venv
export VIRTUAL_ENV="$PWD/.tools/venv"
# maturin refuses to choose between a virtual environment and conda's.
unset CONDA_PREFIX
# Windows has its programs in Scripts.
export PATH="$VIRTUAL_ENV/bin:$VIRTUAL_ENV/Scripts:$PATH:$PWD/.tools/kotlin/bin"
pip install --quiet -r scripts/requirements.txt

if command -v npm >/dev/null && [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  npm ci --silent
fi
