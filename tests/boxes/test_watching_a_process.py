"""The watchdog measures the right process, and does not take a busy computer for a sleeping box."""

import sys
from unittest.mock import Mock

import psutil

from course.boxes.limits import Limits
from course.boxes.processes import start_python
from course.boxes.usage import Usage


def test_the_process_that_we_start_is_the_one_that_works(tmp_path, monkeypatch):
    code = "import os, sys\ndef main(): print(os.getpid(), ascii(sys.prefix))"
    (tmp_path / "telling.py").write_text(code, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    process = start_python("telling")
    assert process.communicate()[0].decode().strip() == f"{process.pid} {sys.prefix!a}"


def test_off_linux_only_an_unbroken_wait_is_sleep(monkeypatch):
    process = Mock()
    monkeypatch.setattr(psutil, "Process", lambda pid: process)
    monkeypatch.setattr("course.boxes.usage.sys", Mock(platform="darwin"))
    usage = Usage(1)
    for poll in range(200):
        process.cpu_times.return_value = (poll // 10 * 0.016, 0)
        usage.sample()
        assert not usage.has_waited_beyond(Limits())
    for _ in range(50):
        usage.sample()
    assert usage.has_waited_beyond(Limits())
