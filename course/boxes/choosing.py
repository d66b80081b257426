"""Which kinds of box this computer has, and how to get one ready."""

import sys
from importlib.util import find_spec
from typing import Literal

from course.boxes.box import Boxes
from course.boxes.limits import Limits
from game.errors import UserError

Sandbox = Literal["native", "wasm", "none"]
SANDBOXES: tuple[Sandbox, ...] = ("native", "wasm")
"""The best first."""

BUILDING = "Building the wasm sandbox. This happens once, and takes about half a minute."
NEEDS_PYGAME = (
    "Left out, also from the maximum: {}. It needs the real pygame, which the wasm sandbox lacks. "
    "The native sandbox, on Linux, has it."
)


def why_not(sandbox: Sandbox) -> str | None:
    """Return a sentence if this computer cannot make that kind of box."""
    if sandbox == "wasm" and not (find_spec("wasmtime") and find_spec("componentize_py")):
        return "The wasm sandbox needs the packages wasmtime and componentize-py."
    return _why_not_native() if sandbox == "native" else None


def choose(wanted: Sandbox | None = None) -> Sandbox:
    """Return `wanted`, or without it the best that there is, once it is ready to use."""
    kinds = [wanted] if wanted else SANDBOXES
    sandbox = next((kind for kind in kinds if not why_not(kind)), None)
    if sandbox is None:
        raise UserError(" ".join(filter(None, map(why_not, kinds))))
    if sandbox == "wasm":
        from course.boxes.wasm.building import built

        built(lambda: print(BUILDING, file=sys.stderr, flush=True))
    return sandbox


def open_boxes(sandbox: Sandbox, limits: Limits) -> Boxes:
    """Get ready to start boxes of one kind."""
    if sandbox == "native":
        from course.boxes.native.boxes import NativeBoxes

        return NativeBoxes(limits)
    if sandbox == "wasm":
        from course.boxes.wasm.boxes import WasmBoxes
        from course.boxes.wasm.building import built

        return WasmBoxes(limits, built())
    from course.boxes.unconfined import UnconfinedBoxes

    return UnconfinedBoxes(limits)


def _why_not_native() -> str | None:
    if sys.platform != "linux":
        return "The native sandbox needs Linux."
    try:
        import landlockpy

        import course.boxes.native.syscalls  # noqa: F401
    except ImportError as error:
        return f"The native sandbox needs the package {error.name}."
    except (RuntimeError, OSError):
        return "The native sandbox needs libseccomp (on Debian and Ubuntu, libseccomp2)."
    if not landlockpy.supported():
        return "The native sandbox needs Landlock, which this kernel lacks or has switched off."
    return None
