"""However work is packed, it is found whole, or the teacher is told why not."""

import sys
import zipfile

import pytest

from course.curriculum.installed import COURSE
from course.grading.intake import downloads, unpacking
from game.errors import UserError

MINE = "return 'mine'"
S4 = "stage04_collisions"


def read_class(path, *graded, **options):
    return downloads.read_class(path, COURSE, *graded, **options)


@pytest.fixture(params=["folder", "zip", "zip of a folder"])
def read(request, tmp_path, make):
    def read(tree, **options):
        if request.param == "folder":
            return read_class(make.folder(tmp_path / "class", tree), **options)
        above = "" if request.param == "zip" else "Week 4/"
        (tmp_path / "class.zip").write_bytes(make.zip({above + k: v for k, v in tree.items()}))
        return read_class(tmp_path / "class.zip", **options)

    return read


def by_label(intake):
    return {student.label: student for student in intake.submissions}


def is_mine(student):
    files = student.stages[4]
    return b"'mine'" in files["boxes.py"] and {"obstacles.py", "turning.py"} <= set(files)


def test_every_way_of_packing_gives_the_same_work(read, make):
    def work(under):
        return make.work(under=under, overlaps=MINE)

    loose = {name.rpartition("/")[2]: text for name, text in work("").items()}
    clutter = {f"__MACOSX/lessons/{S4}/._boxes.py": b"\0", ".venv/lib/boxes.py": "def overlaps("}
    shapes = {
        "submit": work("lessons/"),
        "enclosing": work("Desktop/my tanks/lessons/") | clutter,
        "one stage": work(""),
        "Мария 李": loose,
        "renamed folder": {f"Stage 4 copy/{name}": text for name, text in loose.items()},
        "capitals": {name.title().replace(".Py", ".py"): t for name, t in work("lessons/").items()},
        "twice": {"again.zip": make.zip(work("lessons/"))},
        "clone": work("lessons/") | make.work(under="solutions/") | make.work(under="playground/"),
        "init in a clone": work("mine/lessons/") | make.work(started=False),
        "with its zip": work("lessons/") | {"submission.zip": make.zip(work("lessons/"))},
    }
    tree = {f"{name} zipped.zip": make.zip(files) for name, files in shapes.items()}
    tree |= {f"{name}/{path}": t for name, files in shapes.items() for path, t in files.items()}
    tree |= {f"{name} tarred.tar.gz": make.tar(files) for name, files in shapes.items()}
    tree["windows.zip"] = make.zip({k.replace("/", "\\"): v for k, v in work("lessons/").items()})
    intake = read(tree)
    assert len(intake.submissions) == 3 * len(shapes) + 1
    assert {s.name: s.flags for s in intake.submissions if s.flags or not is_mine(s)} == {}


def test_canvas(read, make):
    mine = make.work(overlaps=MINE)
    tree = {
        "doejane_101_900_submission.zip": make.zip(make.work()),
        "doejane_101_1000_submission-1.zip": make.zip(mine),
        "doejane_LATE_102_901_my_1_2_work.zip": make.zip(mine),
        "translate_104_905_a.zip": make.zip(mine),
        "anon_x7Yz2_903_submission.zip": make.zip(mine),
        "LATE_anon_77_904_submission.zip": make.zip(mine),
        "roerich_103_text.html": "<p>see my link</p>",
        "иванов_105_10_boxes.py": make.work()[f"lessons/{S4}/boxes.py"],
        "иванов_105_20_boxes-1.py": mine[f"lessons/{S4}/boxes.py"],
        "иванов_105_21_turning-0f8fad5b-d9cb-469f-a165-70867728950e.py": "# nothing yet",
        "иванов_105_22_obstacles-2.py": mine[f"lessons/{S4}/obstacles.py"],
    }
    found = by_label(read(tree))
    typed = found.pop("roerich (103)")
    assert not typed.stages and "text.html" in typed.flags[0].text
    assert {label: s.late for label, s in found.items() if is_mine(s)} == {
        "doejane (101)": False,
        "doejane (102)": True,
        "translate (104)": False,
        "иванов (105)": False,
        "anonymous (anon_x7Yz2)": False,
        "anonymous (anon_77)": True,
    }
    assert "graded from submission-1.zip" in found["doejane (101)"].flags[0].text


def test_a_file_sent_after_the_zip_replaces_only_itself(read, make):
    mine, old = make.work(overlaps=MINE), make.work(can_enter="return 'old'")
    tree = {
        "ann_1_10_obstacles.py": old[f"lessons/{S4}/obstacles.py"],
        "ann_1_20_submission.zip": make.zip(make.work()),
        "ann_1_30_boxes.py": mine[f"lessons/{S4}/boxes.py"],
    }
    (ann,) = read(tree).submissions
    assert is_mine(ann) and b"'old'" not in ann.stages[4]["obstacles.py"]
    assert "the newer boxes.py" in ann.flags[0].text


def test_a_resubmission_that_cannot_be_opened_is_flagged(read, make):
    (ann,) = read({"ann_1_1_a.zip": make.zip(make.work()), "ann_1_2_a.7z": "7z"}).submissions
    assert ann.stages and "a.7z was not opened" in ann.flags[0].text


@pytest.mark.parametrize("under", ["my-tanks/lessons/", "mine/"])
def test_another_releases_starter_never_beats_work(read, make, under):
    starters = {k: v.replace("Return", "Give") for k, v in make.work(started=False).items()}
    (ann,) = read({"ann.zip": make.zip(starters | make.work(under=under, overlaps=MINE))})[0]
    assert is_mine(ann) and not ann.flags


@pytest.mark.parametrize("body", ["return (", "return 1\nraise NotWrittenYet('overlaps')"])
def test_half_done_work_beats_a_starter(read, make, body):
    work = make.work(under="mine/", started=False, overlaps=body)
    (ann,) = read({"ann.zip": make.zip(make.work(started=False) | work)}).submissions
    assert ann.stages[4]["boxes.py"] == work[f"mine/{S4}/boxes.py"].encode()


def test_a_tie_in_a_stage_that_is_not_graded_costs_nothing(tmp_path, make):
    tree = make.work(overlaps=MINE) | make.work(5, "a/") | make.work(5, "b/", fly="pass")
    (ann,) = read_class(make.folder(tmp_path, {"ann.zip": make.zip(tree)}), [4]).submissions
    assert is_mine(ann) and "different versions of stage 5" in ann.flags[0].text


def test_drafts_matter_only_if_there_is_nothing_better(read, make):
    drafts = {f"drafts/try{n}.py": f"def overlaps(a, b):\n    return {n}\n" for n in (1, 2)}
    tree = {"ann.zip": make.zip(drafts | make.work(overlaps=MINE)), "bob.zip": make.zip(drafts)}
    ann, bob = read(tree).submissions
    assert is_mine(ann) and not bob.stages
    assert "different versions of stage 4, in bob.zip/drafts." in bob.flags[0].text


def test_a_workspace_is_one_student(read, make):
    tree = make.work(overlaps=MINE) | make.work(under="playground/") | {"ideas/try.py": ""}
    (student,) = read(tree).submissions
    assert is_mine(student)


def test_the_teachers_lessons_do_not_swallow_the_class(read, make):
    tree = make.work(started=False) | make.work(under="ann/", overlaps=MINE)
    assert is_mine(by_label(read(tree))["ann"])


def test_moodle(read, make):
    packed = make.zip(make.work(overlaps=MINE))
    tree = {
        "Ana María_1_assignsubmission_file/submission.zip": packed,
        "Ana María_1_assignsubmission_onlinetext/onlinetext.html": "Hello",
        "Ana María_2_assignsubmission_file_/submission.zip": packed,
        "Jo_Ann Lee_3_assignsubmission_file_submission.zip": packed,
        "Participant_4_assignsubmission_file_/a.zip": packed,
    }
    found = [s.label for s in read(tree).submissions if is_mine(s)]
    assert found == ["Ana María (1)", "Ana María (2)", "Jo_Ann Lee (3)", "Participant (4)"]


def test_a_class_of_one(read, make):
    (student,) = read(make.work(under="ann/lessons/", overlaps=MINE)).submissions
    assert is_mine(student)


def test_a_class_in_which_only_one_sent_code(read, make):
    tree = make.work(under="ann/") | {"bob/essay.pdf": ""}
    assert set(by_label(read(tree))) == {"ann", "bob"}


def test_trouble_costs_only_the_student_concerned(read, make, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_MB", 1)
    good, other = make.work(overlaps=MINE), make.work(overlaps="return 1")
    deep = make.zip(good)
    for _ in range(3):
        deep = make.zip({"z.zip": deep})
    tree = {
        "good.zip": make.zip(good),
        "climbs.zip": make.zip(good | {"../../x.py": ""}),
        "absolute.zip": make.zip(good | {"/x.py": ""}),
        "bomb.zip": make.zip(good | {"zeros": bytes(2_000_000)}),
        "deep.zip": deep,
        "cut.zip": make.zip(good)[:900],
        "rar.rar": "Rar!",
        "essay/essay.pdf": "%PDF",
        "answers.zip": make.zip(make.work(under="solutions/")),
        "section.zip": make.zip({f"{n}/{k}": w[k] for n, w in enumerate((good, other)) for k in w}),
        "notes.txt": "",
    }
    intake = read(tree)
    found = by_label(intake)
    assert is_mine(found.pop("good"))
    assert not any(student.stages for student in found.values())
    for name, reason in {
        "climbs": "leaves its folder",
        "absolute": "leaves its folder",
        "bomb": "too large",
        "deep": "too many",
        "cut": "damaged",
        "rar": "rar.rar",
        "essay": "essay.pdf",
        "answers": "No stage's files",
        "section": "different versions",
    }.items():
        assert reason in found.pop(name).flags[0].text
    assert not found and "notes.txt" in intake.unplaced[0]


def test_namesakes_are_never_merged(read, make):
    tree = make.work(under="ann/", overlaps=MINE) | {"ann.zip": make.zip(make.work())}
    found = by_label(read(tree))
    assert is_mine(found["ann"]) and not is_mine(found["ann.zip"])
    assert all("same name" in student.flags[0].text for student in found.values())


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_links_are_not_followed(tmp_path, make):
    root = make.folder(tmp_path, make.work(under="ann/") | make.work(under="bob/"))
    (root / "bob" / S4 / "boxes.py").unlink()
    (root / "bob" / S4 / "boxes.py").symlink_to(root / "ann" / S4 / "boxes.py")
    (root / "cy").mkdir()
    (root / "cy" / S4).symlink_to(root / "ann" / S4)
    (root / "dee").mkdir()
    with zipfile.ZipFile(root / "eve.zip", "w") as archive:
        link = zipfile.ZipInfo(f"{S4}/boxes.py")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, f"../../ann/{S4}/boxes.py")
    found = by_label(read_class(root))
    assert "boxes.py" not in found["bob"].stages[4]
    assert all("link" in found[name].flags[0].text for name in ("bob", "cy", "eve"))
    assert found["dee"].flags[0].kind == "not graded"


def test_a_dot_in_a_name_makes_no_namesake(read, make):
    tree = {name: make.zip(make.work()) for name in ("ann.zip", "ann.lee.zip")} | {"ann.pdf": ""}
    assert set(by_label(read(tree))) == {"ann", "ann.lee"}


def test_nothing_to_grade(tmp_path):
    with pytest.raises(UserError, match="no submissions"):
        read_class(tmp_path)


@pytest.mark.parametrize(
    "names",
    [
        ["2026_10_01_Ivanov", "2026_10_02_Petrova", "2026_10_03_Sidorov"],
        ["1_10_2026_Ivanov", "2_11_2026_Petrova"],
        ["lab_2026_10_Ivanov", "lab_2026_11_Petrova"],
        ["ivanov_4_1_final", "petrova_4_2_final"],
        ["lab_4_1_ivanov", "lab_4_1_petrova"],
        ["lab_04_1_ivanov", "lab_04_2_petrova"],
    ],
)
def test_numbers_in_names_do_not_make_a_canvas_download(read, make, names):
    intake = read({f"{name}.zip": make.zip(make.work()) for name in names})
    assert intake.layout == "folders" and list(by_label(intake)) == names


def test_names_that_could_be_one_student_or_two_are_the_teachers_choice(read, make):
    tree = {f"lab_4_{name}.zip": make.zip(make.work()) for name in ("1_ann", "2_bob")}
    with pytest.raises(UserError, match="--layout folders"):
        read(tree)
    assert list(by_label(read(tree, layout="folders"))) == ["lab_4_1_ann", "lab_4_2_bob"]
    assert list(by_label(read(tree, layout="canvas"))) == ["lab (4)"]
    with pytest.raises(UserError, match="as in a Moodle download"):
        read(tree, layout="moodle")


@pytest.mark.parametrize(
    ("names", "known_ids", "label"),
    [
        (["team_1_4102_9001_submission.zip"], [], "team_1 (4102)"),
        (["team_1_LATE_4102_9001_submission.zip"], [], "team_1 (4102)"),
        (["team_1_4102_text.html", "red_4103_9002_a.zip"], [], "team_1 (4102)"),
        (["cs_101_4102_9001_a.zip"], ["4102"], "cs_101 (4102)"),
        (["cs_101_4102_9001_a.zip", "red_4103_9002_a.zip"], [], "cs_101 (4102)"),
        (["doe_4102_9001_4_boxes.zip"], [], "doe (4102)"),
        (["doe_4102_9001_20261001_a.zip"], [], "doe (4102)"),
        (["doe_7_9001_2026_a.zip", "roe_8_9002_a.zip"], [], "doe (7)"),
    ],
)
def test_a_number_in_a_canvas_name_is_not_the_id(read, make, names, known_ids, label):
    tree = dict.fromkeys(names, make.zip(make.work()))
    assert label in by_label(read(tree, known_ids=known_ids))


def test_moodles_default_group_has_no_number(read, make):
    (group,) = read({"Default group_assignsubmission_file/a.zip": make.zip(make.work())})[0]
    assert (group.label, group.system) == ("Default group", "moodle")


@pytest.mark.parametrize("folder", [f"lessons/{S4}/", ""], ids=["in its folder", "loose"])
@pytest.mark.parametrize("beside_starter", [False, True])
def test_a_task_file_under_another_name_is_found(tmp_path, make, folder, beside_starter):
    work = {folder + k.rpartition("/")[2]: text for k, text in make.work(overlaps=MINE).items()}
    mine = work.pop(f"{folder}boxes.py")
    if beside_starter:
        work[f"{folder}boxes.py"] = make.work(started=False)[f"lessons/{S4}/boxes.py"]
    names = ["boxes (1).py", "boxes.py.txt", "boxes.txt", "Boxes - Copy.py", "boxes_new.py"]
    tree = {f"s{n}.zip": make.zip(work | {folder + name: mine}) for n, name in enumerate(names)}
    for student, name in zip(read_class(make.folder(tmp_path, tree))[0], names, strict=True):
        assert is_mine(student)
        assert not folder or f"{name} was graded as boxes.py" in student.flags[0].text


def test_a_second_version_beside_a_task_file_is_flagged(read, make):
    other = {f"lessons/{S4}/boxes (1).py": make.work()[f"lessons/{S4}/boxes.py"]}
    (ann,) = read({"ann.zip": make.zip(make.work(overlaps=MINE) | other)}).submissions
    assert is_mine(ann) and "boxes (1).py, another boxes.py" in ann.flags[0].text


def test_a_helper_that_defines_tasks_stays_a_helper(read, make):
    work = make.work(overlaps=MINE)
    work[f"lessons/{S4}/mine.py"] = work[f"lessons/{S4}/boxes.py"]
    work[f"lessons/{S4}/boxes.py"] = "from .mine import *"
    (ann,) = read({"ann.zip": make.zip(work)}).submissions
    assert ann.stages[4]["boxes.py"] == b"from .mine import *" and not ann.flags


def test_a_task_file_left_outside_its_folder_is_found(read, make):
    work = make.work(overlaps=MINE)
    work["lessons/boxes.py"] = work.pop(f"lessons/{S4}/boxes.py")
    (ann,) = read({"ann.zip": make.zip(work)}).submissions
    assert is_mine(ann) and "with boxes.py from" in ann.flags[0].text
