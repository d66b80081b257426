"""`tanks notebooks` opens JupyterLab, in which a notebook runs and its sliders work."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from course.curriculum.installed import COURSE
from course.lab.widgets import STILL

from .conftest import PATIENCE

JUPYTERS_FOLDERS = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
NO_NEWS = """
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
c.ServerApp.port = 0
"""
"""So that it asks the network for nothing, and leaves alone any other Jupyter on this computer."""


def as_an_ordinary_user():
    """Return what to put before a command. Jupyter refuses to run as root, as CI often does."""
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        return []
    disguise = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]
    if not shutil.which("unshare") or subprocess.run([*disguise, "true"]).returncode:
        pytest.skip("needs an ordinary user, or user namespaces")
    return disguise


def test_an_ordinary_user_runs_a_notebook_and_moves_its_slider(browser, needs, tmp_path):
    needs("jupyterlab")
    needs("websocket")
    from .remotes import running, wait_for

    log, settings = tmp_path / "log.txt", tmp_path / "jupyter" / "jupyter_lab_config.py"
    settings.parent.mkdir()
    settings.write_text(NO_NEWS, encoding="utf-8")
    (tmp_path / "browser.py").write_text("import sys; print('Opened', sys.argv[1])", "utf-8")
    env = os.environ | dict.fromkeys(JUPYTERS_FOLDERS, str(settings.parent))
    env.pop(STILL, None)  # It is set whenever pytest has collected the notebooks.
    env["BROWSER"] = f'"{Path(sys.executable).as_posix()}" ../browser.py %s'
    tanks = [*as_an_ordinary_user(), sys.executable, "-m", "course"]
    subprocess.run([*tanks, "init", "mine"], cwd=tmp_path, env=env, check=True)

    def opened():
        assert lab.poll() is None, log.read_text("utf-8")
        return re.search(r"Opened (\S+)\s", log.read_text("utf-8"))

    command, home = [*tanks, "notebooks", "4"], tmp_path / "mine"
    with (
        log.open("wb") as file,
        running(*command, stdout=file, stderr=file, cwd=home, env=env) as lab,
        browser.new_page() as page,
    ):
        # The file that it opens leads on to this address, by a name that is not looked up here.
        redirect = Path(url2pathname(urlsplit(wait_for(opened, "JupyterLab")[1]).path))
        address = re.search(r'href="(http[^"]+)"', redirect.read_text("utf-8"))[1]
        assert COURSE[4].notebook.name in address
        page.set_default_timeout(PATIENCE)
        page.goto(address.replace("localhost", "127.0.0.1"))
        page.get_by_text(re.compile(r"Python 3.*\| Idle")).wait_for()
        page.locator(".jp-Notebook .jp-Cell").first.click()
        for _ in range(4):
            page.keyboard.press("Shift+Enter")

        cell = page.locator(".jp-Cell", has=page.get_by_role("slider")).first
        # A cell that runs while JupyterLab is still loading its widgets may lose its first picture.
        cell.get_by_role("slider").first.focus()
        page.keyboard.press("ArrowRight")
        before = cell.locator("img").first.get_attribute("src")
        page.keyboard.press("ArrowRight")
        cell.locator(f'img:not([src="{before}"])').first.wait_for()
        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
