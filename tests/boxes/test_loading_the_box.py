"""The compiled wasm box, in a folder from which no code may be run."""

from unittest.mock import Mock

import wasmtime
from wasmtime.component import Component

from course.boxes.wasm import building


def test_a_box_that_cannot_be_mapped_is_read_and_built_only_once(tmp_path, monkeypatch):
    empty = Component(building.new_engine(), "(component)").serialize()
    build = Mock(side_effect=lambda path: path.write_bytes(empty))
    monkeypatch.setattr(building, "_build", build)
    monkeypatch.setattr(Component, "deserialize_file", Mock(side_effect=wasmtime.WasmtimeError("")))
    monkeypatch.setenv(building.CACHE_VARIABLE, str(tmp_path))
    assert building.built() == building.built() and build.call_count == 1

    building.built().write_bytes(empty[:100])
    assert building.built().read_bytes() == empty
