"""Students' names, on a computer whose locale or file names are not UTF-8."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from course.curriculum.installed import COURSE, ROOT
from course.grading.intake.downloads import read_class

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere all names are Unicode")

ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
NAMES = ["Аня", "Оля"]


def test_names_from_an_old_windows_zip_are_not_merged(tmp_path):
    for name in NAMES:
        folder = tmp_path / os.fsdecode(name.encode("cp1251")) / COURSE[4].folder
        folder.mkdir(parents=True)
        (folder / "boxes.py").write_bytes(f"# {name}".encode())
    assert len({student.name for student in read_class(tmp_path, COURSE).submissions}) == 2


@pytest.mark.skipif(not str(ROOT).isascii(), reason="Python cannot name this folder in ASCII")
def test_grading_in_an_ascii_locale_keeps_every_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for name in NAMES:
            archive.writestr(f"{name}/{COURSE[4].folder}/boxes.py", "")
    grade = ["grade", "class.zip", "--out", "out", "--stages", "4"]
    command = [sys.executable, "-m", "course", *grade]
    subprocess.run(command, cwd=tmp_path, env=os.environ | ASCII, check=True)
    students = json.loads((tmp_path / "out" / "results.json").read_bytes())["students"]
    assert [student["student"] for student in students] == NAMES
    for student in students:
        assert (tmp_path / "out" / os.fsdecode(student["feedback"].encode())).is_file()
