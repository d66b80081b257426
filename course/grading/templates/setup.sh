#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Its own Python is too old, so uv finds a newer one.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"

if ! command -v uv >/dev/null; then
    apt-get update
    apt-get install -y python3-pip libseccomp2
    python3 -m pip install --target "$root/uv" uv
    PATH="$root/uv/bin:$PATH"
fi
uv venv --python '>=3.11,<3.15' "$root/venv"
uv pip install --python "$root/venv" --compile-bytecode --requirement "$root/source/requirements.txt"
"$root/venv/bin/python" -m compileall -q "$root/source"

# Whether a run will have Landlock cannot be known yet, so build the other sandbox into the image.
cd "$root/source"
TANKS_CACHE="$root/cache" "$root/venv/bin/python" -c 'from course.boxes.choosing import choose; choose("wasm")'
