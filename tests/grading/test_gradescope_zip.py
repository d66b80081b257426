"""The autograder's own scripts, run against Gradescope's layout of folders."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from course.cli import main
from course.curriculum.installed import COURSE

# Stands in for uv, so that the test installs nothing: the "new" Python is this one.
UV = f"""#!/bin/sh
if [ "$1" = venv ]; then
    mkdir -p "$4/bin"
    printf '#!/bin/sh\\nexec "{sys.executable}" "$@"\\n' > "$4/bin/python"
    chmod +x "$4/bin/python"
else
    for last; do :; done
    grep -q pytest "$last"
fi
"""


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="needs Unix's bash")
def test_the_scripts_grade_a_submission(tmp_path, make):
    assert main(["gradescope", "--stages", "4", "--out", str(tmp_path)]) == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        archive.extractall(tmp_path / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    make.folder(tmp_path, {"bin/uv": UV}).joinpath("bin/uv").chmod(0o755)
    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"AUTOGRADER_ROOT": str(tmp_path), "PATH": path}

    def run(script):
        subprocess.run(["bash", tmp_path / "source" / script], env=environment, check=True)

    def results():
        run("run_autograder")
        return json.loads((tmp_path / "results" / "results.json").read_bytes())

    run("setup.sh")
    make.folder(tmp_path / "submission", {"essay.pdf": ""})
    assert results()["score"] == 0

    make.folder(tmp_path / "submission", make.work(turn_and_snap="import gc"))
    found = results()
    manifest = COURSE[4]
    assert found["score"] == manifest.points - manifest.task("turn_and_snap").points
    assert [test["status"] for test in found["tests"]] == ["passed"] * 6 + ["failed"]
    assert found["tests"][-1]["number"] == "4.7" and found["tests"][-1]["output"]


def test_another_file_is_not_overwritten(tmp_path):
    (tmp_path / "class.zip").write_bytes(b"precious")
    assert main(["gradescope", "--out", str(tmp_path / "class.zip")]) == 2
    assert (tmp_path / "class.zip").read_bytes() == b"precious"
