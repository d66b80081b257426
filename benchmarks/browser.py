"""Frames a second, a repeated check and a return visit's first verdict, in Chromium.

    python benchmarks/browser.py [--slowdown 4] [--seconds 5] [--site DIR] [--beside DIR]

Exits with 1 if a target is missed. Chromium slows only the page's own thread, so Python's worker
is slowed here: it spins after each answer, for as much longer as a slower processor would take.
"""

import argparse
import importlib
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from course.curriculum.installed import COURSE, ROOT

sys.path.insert(0, str(ROOT))
rig, reader = (importlib.import_module(f"tests.browser.{name}") for name in ("rig", "reader"))

LEAST_FRAME_RATE = 57
"""The target is 60, which is also the most that the display offers."""
CHECK_SECONDS = 1.0
RETURN_VISITS = 5

SLOW_THE_WORKER = """(slowdown) => {
    const answer = onmessage, post = postMessage;
    let began;
    self.onmessage = (event) => { began = performance.now(); answer(event) };
    self.postMessage = (reply) => {
        const end = began + slowdown * (performance.now() - began);
        while (performance.now() < end);
        post(reply);
    };
}"""

COUNT_FRAMES = """async (seconds) => {
    const [start, before] = [performance.now(), seen.frames];
    await new Promise((done) => setTimeout(done, seconds * 1000));
    return (seen.frames - before) * 1000 / (performance.now() - start);
}"""


def open_page(browser: Any, url: str) -> Any:
    page = browser.new_page(viewport={"width": 1280, "height": 780}, service_workers="block")
    page.set_default_timeout(120_000)
    page.add_init_script(path=ROOT / "tests" / "browser" / "watch.js")
    page.goto(url)
    return page


def slow_down(page: Any, slowdown: float) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.workers[0].evaluate(SLOW_THE_WORKER, slowdown)


def frame_rates(page: Any, slowdown: float, seconds: float) -> tuple[float, float]:
    """Return the frames a second in the first Classic level, at full speed and slowed."""
    reader.press(page, "Play Tanchiki")
    for words in ("High scores", "CHOOSE A MODE", "Start at level"):
        reader.see(page, words)
        page.keyboard.press("Enter")
    reader.see(page, "ENEMY")
    page.keyboard.down("ArrowUp")
    page.keyboard.down("Space")
    page.evaluate(COUNT_FRAMES, seconds)  # The enemies arrive.
    plain = page.evaluate(COUNT_FRAMES, seconds)
    slow_down(page, slowdown)
    return plain, page.evaluate(COUNT_FRAMES, seconds)


def check_times(page: Any, slowdown: float) -> tuple[float, float]:
    """Return the seconds for a repeated check of stage 4, at full speed and slowed."""

    def time_check() -> float:
        start = time.perf_counter()
        page.keyboard.press("Control+Enter")
        page.wait_for_function("document.querySelector('.tk-bench').ariaBusy === 'false'")
        return time.perf_counter() - start

    reader.open_editor(page)
    for file in ("boxes.py", "obstacles.py", "turning.py"):
        reader.write(page, file, (COURSE[4].reference / file).read_text(encoding="utf-8"))
    time_check()
    plain = statistics.median(time_check() for _ in range(5))
    slow_down(page, slowdown)
    slowed = statistics.median(time_check() for _ in range(5))
    assert set(reader.verdicts(page).values()) == {"passed"}
    return plain, slowed


def first_verdicts(browser: Any, folders: list[Path]) -> list[float]:
    """Return each site's seconds from opening a lesson again to its verdicts. They take turns."""

    def time_visit(context: Any, url: str) -> float:
        with context.new_page() as page:
            start = time.perf_counter()
            page.goto(f"{url}lessons/{COURSE[4].folder}/")
            page.locator("[data-live=practise] button").click()
            page.locator(".cm-content").press("Control+Enter")
            page.wait_for_function("document.querySelector('.tk-bench').ariaBusy === 'false'")
            seconds = time.perf_counter() - start
            assert set(reader.verdicts(page).values()) == {"passed"}
            return seconds

    with ExitStack() as stack:
        visits = []
        for folder in folders:
            url = stack.enter_context(rig.serving(folder)).url
            # A profile on disk keeps its caches from one visit to the next, as a reader's does.
            context = browser.browser_type.launch_persistent_context(
                stack.enter_context(tempfile.TemporaryDirectory()), **rig.launch_options()
            )
            stack.enter_context(context).set_default_timeout(120_000)
            with context.new_page() as page:
                page.goto(f"{url}start/")
                if (folder / "sw.js").is_file():
                    reader.shows(page, ".tk-offline", "works offline.")
                page.goto(f"{url}play/")
                reader.put_work(page, reader.solved(COURSE[4]))
            time_visit(context, url)
            visits.append((context, url))
        rounds = [[time_visit(*visit) for visit in visits] for _ in range(RETURN_VISITS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--site", type=Path, help="a site that is already built")
    parser.add_argument("--beside", type=Path, help="another release's built site, to compare with")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not args.site:
            build = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", folder]
            subprocess.run(build, cwd=ROOT, check=True)
        with rig.serving(args.site or folder) as site, rig.chromium() as browser:
            with open_page(browser, f"{site.url}play/") as page:
                rates = frame_rates(page, args.slowdown, args.seconds)
            with open_page(browser, f"{site.url}lessons/{COURSE[4].folder}/") as page:
                times = check_times(page, args.slowdown)
            sites = [args.site or Path(folder), *filter(None, [args.beside])]
            ours, *theirs = first_verdicts(browser, sites)

    slowed = f"slowed {args.slowdown:g} times"
    print(f"frames a second: {rates[0]:.1f}, and {rates[1]:.1f} {slowed} (target: 60)")
    print(f"repeated check: {times[0]:.2f} s, and {times[1]:.2f} s {slowed} (target: under 1)")
    print(f"first verdict on a return visit: {ours:.2f} s")
    for other in theirs:
        print(
            f"that is {ours / other:.2f} of the other site's {other:.2f} s (target: 0.5 of 1.0.0)"
        )
    too_late = any(ours > other / 2 for other in theirs)
    return int(rates[1] < LEAST_FRAME_RATE or times[1] >= CHECK_SECONDS or too_late)


if __name__ == "__main__":
    sys.exit(main())
