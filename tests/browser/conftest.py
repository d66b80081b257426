import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from .rig import (
    CHROMIUM_VARIABLE,
    DESKTOP,
    chromium,
    find_chromium,
    serving,
)

PATIENCE = int(os.environ.get("TANCHIKI_PATIENCE", 120)) * 1000
"""Only a failing test waits this long, however busy the machine is."""

NO_COPY = {"service_workers": "block"}
"""Only the tests of working offline wait for a copy of the whole site to be made."""


def require(present, reason):
    if not present:
        if os.environ.get("CI"):
            pytest.fail(f"CI has to run the browser tests, but {reason}.", pytrace=False)
        pytest.skip(reason)


@pytest.fixture(scope="session")
def node():
    require(find_spec("mkdocs"), 'MkDocs is not installed: pip install -e ".[dev]"')
    from course.authoring.site.scripts import has_node

    require(has_node(), "Node and npm are not on the PATH")


# Playwright keeps an event loop running, so it must be gone before tests in other folders start.
@pytest.fixture(scope="package")
def browser(node):
    require(find_spec("playwright"), 'Playwright is not installed: pip install -e ".[dev]"')
    require(find_chromium(), f"Chromium is not on the PATH, nor named by {CHROMIUM_VARIABLE}")
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def site(node, built_site):
    with serving(built_site) as server:
        yield server


@pytest.fixture(scope="module")
def visit(browser, site):
    """Open a page as a new reader, or in another tab `beside` a page that is open."""
    contexts, errors = [], []

    def visit(path, device=DESKTOP, beside=None, script=None):
        context = beside.context if beside else browser.new_context(**NO_COPY | device)
        if not beside:
            contexts.append(context)
            context.set_default_timeout(PATIENCE)
            context.add_init_script(path=Path(__file__).with_name("watch.js"))
            context.on("weberror", lambda error: errors.append(error.error))
            context.on("request", lambda r: r.url.startswith(own) or errors.append(r.url))
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.goto(site.url + path)
        return page

    own = (site.url, "blob:", "data:")
    yield visit
    for context in contexts:
        context.close()
    assert errors == []
