"""The process that runs wasm boxes, one after another, and passes their lines to and fro.

Each line from the judge begins with the fuel to give, if that changes, and a space. A line that
starts a box has its folders in place of the fuel. An empty line ends the box.
"""

import contextlib
import json
import os
import sys
import threading
from pathlib import Path
from typing import IO

import wasmtime
from wasmtime.component import Linker

from course.boxes.box import MAX_LINE
from course.boxes.limits import WASM_STACK_BYTES
from course.boxes.processes import take_standard_pipes
from course.boxes.wasm.boxes import ENDED, OUT_OF_FUEL
from course.boxes.wasm.building import load, new_engine

FROM_THE_BOX = " "
"""Marks a box's lines, so that it cannot say the host's last words."""


class Host:
    """A box can read its folders, and has no other file, no socket and no environment."""

    def __init__(self, path: str, memory: int, reader: IO[bytes], writer: IO[bytes]) -> None:
        self._memory, self._reader, self._writer = memory, reader, writer
        self._engine = new_engine()
        self._component = load(self._engine, Path(path))
        self._linker = Linker(self._engine)
        self._linker.add_wasip2()
        with self._linker.root() as root:
            root.add_func("exchange", self._exchange)

    def serve(self) -> None:
        """Run a box for each order, until the judge has gone."""
        while order := self._reader.readline():
            fuel, folders, first_line = json.loads(order)
            with wasmtime.Store(self._engine) as self._store:
                self._say(self._run(fuel, folders, first_line))

    def _run(self, fuel: int, folders: dict[str, str], first_line: str) -> str:
        wasi = wasmtime.WasiConfig()
        for inside, outside in folders.items():
            wasi.preopen_dir(outside, inside, fs_mutable=False)
        self._store.set_wasi(wasi)
        self._store.set_limits(memory_size=self._memory)
        self._store.set_fuel(fuel)
        serve = self._linker.instantiate(self._store, self._component).get_func(
            self._store, "serve"
        )
        assert serve
        with contextlib.suppress(wasmtime.WasmtimeError, wasmtime.Trap, EOFError):
            serve(self._store, first_line)
        return ENDED if self._store.get_fuel() else OUT_OF_FUEL

    def _exchange(self, _: object, line: str) -> str:
        self._say(FROM_THE_BOX + line[:MAX_LINE].replace("\n", " "))
        fuel, space, answer = self._reader.readline().decode().partition(" ")
        if not space:
            raise EOFError  # This traps the box, whatever it is doing.
        if fuel:
            self._store.set_fuel(int(fuel))
        return answer

    def _say(self, line: str) -> None:
        try:
            self._writer.write(line.encode() + b"\n")
            self._writer.flush()
        except OSError:
            os._exit(0)


def main() -> None:
    """Serve until the judge has gone."""
    host = Host(sys.argv[1], int(sys.argv[2]), *take_standard_pipes())
    if sys.platform == "win32":  # There, the main thread has too small a stack for the box.
        threading.stack_size(WASM_STACK_BYTES)
        thread = threading.Thread(target=host.serve)
        thread.start()
        thread.join()
    else:  # Linux would call the whole process asleep while its main thread waited.
        host.serve()
    os._exit(0)
