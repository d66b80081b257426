"""Each page goes back under a name that Canvas or Moodle gives to its owner, and to nobody else."""

import io
import tarfile
import zipfile


def packed(teacher):
    with zipfile.ZipFile(teacher.out / "feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_canvas_gets_a_file_of_the_kind_that_was_uploaded(teacher, make):
    boxes = make.work(under="", overlaps="return 7")["stage04_collisions/boxes.py"]
    uploads = {
        "team_1_LATE_101_9001_notes.pdf": "",
        "team_1_LATE_101_9002_submission.zip": make.zip(make.work()),
        "roe_102_9003_boxes.py": boxes,
        "poe_103_9004_work.tar.gz": make.tar(make.work()),
        "lee_104_9005_essay.pdf": "",
    }
    make.folder(teacher.download, uploads)
    graded = teacher.grade()
    files = {
        tuple(part for part in name.split("_") if part.isdigit()): data
        for name, data in packed(teacher).items()
    }
    assert set(files) == {("101", "9002"), ("102", "9003"), ("103", "9004")}
    page = zipfile.ZipFile(io.BytesIO(files["101", "9002"])).read("feedback.html")
    assert page == (teacher.out / graded["team_1"]["feedback"]).read_bytes()
    with tarfile.open(fileobj=io.BytesIO(files["103", "9004"])) as archive:
        assert archive.getnames() == ["feedback.html"]
    text = files["102", "9003"].decode()
    assert "overlaps: 0 of 2, wrong result" in text
    assert all(line.startswith("#") for line in text.splitlines())
    assert "yourself: lee (104)" in teacher.said


def test_an_anonymous_canvas_download(teacher, make):
    teacher.receive(anon_Ab12c_9001_submission=make.work())
    teacher.grade()
    assert list(packed(teacher)) == ["anon_Ab12c_9001_page.zip"]


def test_moodle_reaches_a_student_with_no_upload(teacher, make):
    make.folder(teacher.download, {"A_n n_11_assignsubmission_file/w.zip": make.zip(make.work())})
    rows = "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,A_n n,,9\nParticipant 12,Bo,,9"
    teacher.file("out/overrides.csv", "student,task,score\nBo,total,1\n")
    teacher.grade("--gradebook", teacher.file("s.csv", rows))
    assert list(packed(teacher)) == [
        "ann_11_assignfeedback_file_feedback.html",
        "bo_12_assignfeedback_file_feedback.html",
    ]


def test_in_moodle_group_work_a_participants_number_could_be_another_groups(teacher, make):
    make.folder(teacher.download, {"Red_12_assignsubmission_file/w.zip": make.zip(make.work())})
    rows = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Ann,Red,,9\n"
    teacher.file("out/overrides.csv", "student,task,score\nAnn,bonus,-1\n")
    teacher.grade("--gradebook", teacher.file("s.csv", rows))
    assert list(packed(teacher)) == ["red_12_assignfeedback_file_feedback.html"]
    assert "yourself: Ann" in teacher.said


def test_folders_need_no_zip(teacher, make):
    teacher.receive(ann=make.work())
    teacher.grade()
    assert not (teacher.out / "feedback.zip").exists()
