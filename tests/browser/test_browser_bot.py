"""The bot project, in its lesson's editor."""

from course.checking.engine import check_stage
from course.curriculum.installed import COURSE

from .reader import check, open_editor, write

GIVES_UP = """from game.actions import Action
def act(view):
    return Action(view.me.facing, fire=True) if view.tick < 700 else None
"""


def test_a_match_in_the_page_ends_as_it_does_in_a_terminal(visit, tmp_path):
    page = open_editor(visit("lessons/bot/"))
    write(page, "bot.py", GIVES_UP)
    said = check(page)
    (tmp_path / "bot").mkdir()
    (tmp_path / "bot" / "bot.py").write_text(GIVES_UP, encoding="utf-8")
    [in_terminal] = check_stage(COURSE["bot"], tmp_path, only=["beats_sandbag"])
    assert "at tick 700" in in_terminal.message
    assert " ".join(in_terminal.message.replace("`", "").split()) in " ".join(said.split())
    assert page.get_by_role("button", name="Preview").count() == 0  # A bot is no game to play.
