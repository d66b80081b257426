"""Zips and tars as their many makers write them, and as they arrive when damaged."""

import gzip
import struct
import tarfile
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.curriculum.installed import COURSE
from course.grading.intake import downloads, unpacking
from game.errors import UserError

BOXES = "stage04_collisions/boxes.py"
WORK = {"./notes.txt": "first", f"./{BOXES}": "x = 1\n"}
FOUND = {4: {"boxes.py": b"x = 1\n"}}


def read_class(path):
    return downloads.read_class(path, COURSE)


def member(name, kind, **fields):
    info = tarfile.TarInfo(name)
    for field, value in {"type": kind, **fields}.items():
        setattr(info, field, value)
    return info


def names_in(path):
    return {student.name for student in read_class(path).submissions if student.stages == FOUND}


@pytest.mark.parametrize("mode", ["w", "w:gz"])
@pytest.mark.parametrize("ending", ["tar", "tgz", "TAR.GZ", "tar-1.gz", "tar (2).gz"])
def test_a_tar_is_opened_in_a_class_and_alone(tmp_path, make, ending, mode):
    make.folder(tmp_path, {f"ann.{ending}": make.tar(WORK, mode)})
    assert names_in(tmp_path) == names_in(tmp_path / f"ann.{ending}") == {"ann"}


def test_zips_and_tars_hold_each_other(tmp_path, make):
    tree = {
        "Мария.tgz": make.tar({"inner.zip": make.zip(WORK)}),
        "bob.zip": make.zip({"inner.tar.gz": make.tar(WORK)}),
    }
    make.folder(tmp_path, {"class.tar.gz": make.tar(tree)})
    assert names_in(tmp_path / "class.tar.gz") == {"Мария", "bob"}


def test_a_tar_meets_the_guards_of_a_zip(tmp_path, make, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_MB", 3)
    monkeypatch.setattr(unpacking, "MAX_ENTRIES", 20)
    plain = make.tar(WORK | {"last.txt": ""}, "w")
    deep = make.tar(WORK)
    for _ in range(3):
        deep = make.tar({"again.tgz": deep})
    backwards = member("a", tarfile.REGTYPE, size=-512).tobuf(tarfile.GNU_FORMAT)
    sparse = member(BOXES, tarfile.REGTYPE, pax_headers={"GNU.sparse.map": "0,0"})
    cases = {
        "climbs": (make.tar(WORK | {"../x.py": ""}), "leaves its folder"),
        "absolute": (make.tar(WORK | {"/x.py": ""}), "leaves its folder"),
        "bomb": (make.tar(WORK | {"zeros": bytes(4_000_000)}), "too large"),
        "padded": (gzip.compress(plain + bytes(4_000_000)), "too large"),
        "crowd": (make.tar(WORK | {str(n): "" for n in range(20)}), "too large"),
        "deep": (deep, "too many"),
        "link": (make.tar({}, extra=[member(BOXES, tarfile.SYMTYPE, linkname="a")]), "link"),
        "hard link": (make.tar({}, extra=[member(BOXES, tarfile.LNKTYPE, linkname="a")]), "link"),
        "sparse": (make.tar({}, extra=[sparse]), "not followed"),
        "long name": (make.tar(WORK | {"n" * 2_200_000: ""}), "damaged"),
        "backwards": (plain[: plain.index(b"last.txt")] + backwards, "damaged"),
        "cut gzip": (make.tar(WORK)[:-4], "damaged"),
        "cut between files": (plain[: plain.index(b"last.txt")], "damaged"),
        "bad header": (plain.replace(b"last.txt", b"lost.txt"), "damaged"),
    }
    tree = {f"{name}.tgz": data for name, (data, _) in cases.items()} | {"good.tar": plain}
    found = {one.name: one for one in read_class(make.folder(tmp_path, tree)).submissions}
    assert found["good"].stages == FOUND
    for name, (_, reason) in cases.items():
        assert not found[name].stages and reason in found[name].flags[0].text, name
    with pytest.raises(UserError, match="too large"):
        read_class(tmp_path / "bomb.tgz")
    with pytest.raises(UserError, match="can be read"):
        read_class(tmp_path / "cut gzip.tgz")


def class_zip(path, stored, extra=b""):
    """Write a class whose first student's name is the bytes `stored`, with no UTF-8 flag."""
    stand_in = "_" * len(stored)
    with zipfile.ZipFile(path, "w") as archive:
        info = zipfile.ZipInfo(f"{stand_in}/{BOXES}")
        info.extra = extra
        archive.writestr(info, "x = 1\n")
        archive.writestr(f"bob/{BOXES}", "x = 1\n")
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), stored))
    return path


def test_names_that_a_mac_wrote(tmp_path):
    assert names_in(class_zip(tmp_path / "c.zip", "Zoe\u0308".encode())) == {"Zoë", "bob"}


@pytest.mark.parametrize(
    ("made_for", "name"), [("Иван", "Иван"), ("Пётр", "êóá¡")], ids=["fresh", "stale"]
)
def test_a_unicode_path_names_the_student(tmp_path, made_for, name):
    path = f"{made_for}/{BOXES}"
    field = struct.pack("<BL", 1, zlib.crc32(path.encode("cp866"))) + path.encode()
    extra = struct.pack("<HHB", 0x5455, 1, 0) + struct.pack("<HH", 0x7075, len(field)) + field
    assert names_in(class_zip(tmp_path / "c.zip", "Иван".encode("cp866"), extra)) == {name, "bob"}


@pytest.mark.parametrize("ending", ["zip", "tar", "tgz"])
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 255)), min_size=1, max_size=8))
def test_a_damaged_archive_never_stops_the_class(tmp_path_factory, make, ending, damage):
    tar = make.tar(WORK, "w")[:2560]
    good = {"zip": make.zip(WORK), "tar": tar, "tgz": gzip.compress(tar, mtime=0)}[ending]
    bad = bytearray(good)
    for place, byte in damage:
        bad[place % len(bad)] = byte
    tree = {f"ann.{ending}": good, f"bob.{ending}": bytes(bad)}
    ann, bob = read_class(make.folder(tmp_path_factory.mktemp("c"), tree)).submissions
    assert ann.stages and (bob.stages or bob.flags)
