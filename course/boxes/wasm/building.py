"""Make the wasm box from this installation's own code, once, and keep it in the user's cache."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs
import wasmtime
from filelock import FileLock
from wasmtime.component import Component

from course.boxes.processes import ROOT
from course.problems import CheckerFault

CACHE_VARIABLE = "TANKS_CACHE"
KEPT_BUILDS = 4
"""Each takes about 60 MB. Several installations may share the cache."""

INSIDE = (
    *("course/__init__.py", "course/mo*.py", "course/problems.py", "course/wording.py"),
    *("course/curriculum/*.py", "course/runner/**/*.py", "course/boxes/**/*.py"),
    *("course/boxes/wasm/*.w[ia]t", "game/**/*.py", "game/art/*.txt", "game/art/*.json"),
)
"""Neither the solutions nor the checkers are among these."""
LEFT_OUT = "game/versus/ladder/[!_]*.py"
"""The bots that a student's bot has to beat."""

COMPONENTIZE = "import componentize_py; componentize_py.script()"


def new_engine() -> wasmtime.Engine:
    """Return the engine for which the box is compiled."""
    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = 2 * 1024 * 1024
    return wasmtime.Engine(config)


def built(before_building: Callable[[], None] = lambda: None) -> Path:
    """Return the compiled box, making it first if this computer has none that it can run."""
    folder = Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("tanchiki", False))
    path = folder / f"box-{_digest()}.cwasm"
    if not _loads(path):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "building.lock"):
                if not _loads(path):
                    before_building()
                    _build(path)
        except OSError as error:
            raise CheckerFault(
                f"The sandbox cannot be built in {folder}: {error.strerror}. "
                f"To use another folder, name it in the environment variable {CACHE_VARIABLE}."
            ) from None
    return path


def load(engine: wasmtime.Engine, path: Path) -> Component:
    """Return a compiled box. Processes share its memory, unless no code may be run from there."""
    try:
        return Component.deserialize_file(engine, str(path))
    except wasmtime.WasmtimeError:
        return Component.deserialize(engine, path.read_bytes())


def _loads(path: Path) -> bool:
    """A file that was compiled on another processor, or cut short, does not."""
    try:
        load(new_engine(), path)
    except (wasmtime.WasmtimeError, OSError):
        return False
    return True


def _sources() -> list[Path]:
    paths = {path for pattern in INSIDE for path in ROOT.glob(pattern)} - set(ROOT.glob(LEFT_OUT))
    return sorted(path.relative_to(ROOT) for path in paths)


@cache
def _digest() -> str:
    digest = hashlib.sha256(f"{version('wasmtime')} {version('componentize-py')}".encode())
    for path in _sources():
        digest.update(path.as_posix().encode() + (ROOT / path).read_bytes())
    return digest.hexdigest()[:16]


def _build(path: Path) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        app, draft = Path(scratch, "app"), Path(scratch, "draft")
        for source in _sources():
            (app / source).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / source, app / source)
        shutil.copyfile(app / "course/boxes/wasm/guest.py", app / "guest.py")
        hash_seed = wasmtime.wat2wasm((app / "course/boxes/wasm/hash_seed.wat").read_bytes())
        (app / "hash_seed.abi3.so").write_bytes(hash_seed)
        # componentize-py would add, and search through, the packages of the environment it finds.
        Path(scratch, "lib", "site-packages").mkdir(parents=True)
        words = ["-d", "course/boxes/wasm/box.wit", "componentize", "guest", "-o", str(draft)]
        made = subprocess.run(
            [sys.executable, "-P", "-c", COMPONENTIZE, *words],
            cwd=app,
            env=os.environ | {"VIRTUAL_ENV": scratch},
            capture_output=True,
        )
        if made.returncode:
            said = made.stderr.decode(errors="replace")[-2000:]
            raise CheckerFault(f"The sandbox could not be built:\n{said}")
        draft.write_bytes(Component.from_file(new_engine(), draft).serialize())
        draft.replace(path)
    for old in sorted(path.parent.glob("box-*"), key=os.path.getmtime)[:-KEPT_BUILDS]:
        with contextlib.suppress(OSError):  # On Windows, it may be in use.
            old.unlink()
