"""A teacher's pack, added on the site."""

import shutil
import zipfile

from course.commands.pack import EXAMPLE
from course.curriculum.installed import COURSE, ROOT
from course.curriculum.source import replace_body
from course.packs.exporting import students_files, zipped
from course.packs.pack import read_pack

from . import reader


def test_a_reader_adds_an_exam_answers_it_and_gets_a_new_edition(visit, tmp_path):
    home, handed_out = tmp_path / "quiz", tmp_path / "quiz.zip"
    shutil.copytree(EXAMPLE, home)
    (home / "img").mkdir()
    shutil.copy(ROOT / "docs" / "img" / "home-icon.png", home / "img" / "tank.png")
    with (home / "README.md").open("a", encoding="utf-8") as lesson:
        lesson.write("\n![A tank](img/tank.png)\n\n<b id='markup'>stays text</b>\n")

    def hand_out():
        handed_out.write_bytes(zipped(students_files(read_pack(home, COURSE))))
        reader.choose_file(page, "Add a pack", handed_out)

    page = visit("pack/")
    hand_out()
    reader.shows(page, ".tk-trouble", "Give your full name")
    page.get_by_label("Your full name").fill("Ann Lee")
    hand_out()
    power = read_pack(home, COURSE).paper_of("Ann Lee").constants["POWER"]
    reader.shows(page, "p", f"does {power} damage")
    reader.until(page, "document.querySelector('img[alt=\"A tank\"]').naturalWidth > 0")
    assert page.locator("#markup").count() == 0

    reader.open_editor(page)
    unit = page.evaluate("JSON.parse(localStorage['tanchiki/1/pack/example_pack'])")
    body = f"return {power} if distance < 9 else 0"
    answer = replace_body(unit["pack"]["starters"]["blasts.py"], "blast_damage", body)
    reader.write(page, "blasts.py", answer)
    reader.check(page)
    reader.shows(page, ".tk-score", "2/5 points")
    with zipfile.ZipFile(reader.download(page, "Download my work", tmp_path / "s.zip")) as archive:
        assert archive.read("lessons/example_pack/blasts.py").decode() == answer

    checks = home / "checks" / "test_blasts.py"
    checks.write_bytes(checks.read_bytes().replace(b"(100), 0", b"(100), 7"))
    hand_out()
    reader.shows(page, ".tk-note", "your work is kept")
    reader.shows(page, ".tk-score", "0/5 points")
    assert reader.stored(page, "example_pack/blasts.py") == answer
