"""`python -m course.authoring.mutation`, on a small stage."""

import pytest

from course.authoring.mutation.__main__ import SURVIVORS, main
from course.authoring.mutation.mutants import mutants_of, mutants_of_rules

SOURCE = '''def before(n):
    return n + 1


def double(n: int | None = 5):
    """Return n + n."""
    return n + n
'''


def test_only_the_body_of_the_task_is_mutated():
    mutants = list(mutants_of(SOURCE, "double"))
    assert "return n - n" in [mutant.name for mutant in mutants]
    for mutant in mutants:
        assert mutant.source == SOURCE.replace("return n + n\n", f"{mutant.name}\n")
        assert mutant.line == 7


def test_a_mutant_keeps_its_name_when_the_code_moves():
    here, lower = (mutants_of(source, "double") for source in (SOURCE, "\n\n" + SOURCE))
    assert [mutant.name for mutant in here] == [mutant.name for mutant in lower]


def test_methods_are_rules_and_painters_are_not():
    source = "class Game:\n    def step(self):\n        return True\n"
    source += "def draw(screen):\n    return False\n"
    [mutant] = mutants_of_rules(source)
    assert mutant.source == source.replace("True", "False")


def test_a_unit_with_no_rules_to_keep_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["mod"])
    assert "mod has no mutants" in capsys.readouterr().err


def test_a_stage_passes_with_its_survivors_listed(capsys):
    assert main(["2"]) == 0, capsys.readouterr().out


def test_an_unlisted_survivor_fails(tmp_path, capsys):
    listed = tmp_path / "survivors.toml"
    listed.touch()
    assert main(["2"], listed) == 1
    assert "survived: draw_cells, painting.py:" in capsys.readouterr().out


def test_a_stale_entry_fails(tmp_path, capsys):
    listed = tmp_path / "survivors.toml"
    stale = '\n[[cell_box]]\nwhy = "It was so once."\nmutants = ["return None"]\n'
    listed.write_text(SURVIVORS.read_text(encoding="utf-8") + stale, encoding="utf-8")
    assert main(["2"], listed) == 1
    assert "caught or gone: cell_box: return None" in capsys.readouterr().out
