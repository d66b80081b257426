"""What goes into the players' download. PyInstaller itself runs in the workflow `downloads`."""

import os
import shutil
import subprocess
import sys

from course.authoring.app import PROGRAM, data_files, licences
from course.curriculum.installed import COURSE, ROOT

QUIT_AT_ONCE = "import pygame; pygame.event.get = lambda *_, **__: [pygame.Event(pygame.QUIT)]\n"


def test_the_program_starts_on_its_code_and_the_listed_files_alone(tmp_path):
    folders = [ROOT / "game", *(stage.reference for stage in COURSE.stages)]
    code = [ROOT / "solutions/__init__.py", *(p for each in folders for p in each.rglob("*.py"))]
    for path in (*code, *data_files()):
        (tmp_path / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, tmp_path / path.relative_to(ROOT))
    (tmp_path / "main.py").write_text(QUIT_AT_ONCE + PROGRAM, encoding="utf-8")
    environment = os.environ | {"TANCHIKI_HOME": str(tmp_path / "saves")}
    subprocess.run([sys.executable, tmp_path / "main.py"], env=environment, check=True)


def test_the_licence_of_pygame_goes_with_it():
    assert "LESSER GENERAL PUBLIC LICENSE" in licences()
