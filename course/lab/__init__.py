"""What the notebooks use: a stage's code, pictures of it, sliders and plots."""

from IPython.core.getipython import get_ipython

from course.kit.scenes import add_bullet, add_tank, scene
from course.lab.code import stage_code
from course.lab.exercise import try_out
from course.lab.plots import plot
from course.lab.widgets import sliders
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, Film, Run, Sketch, snapshot, strip

__all__ = [
    "BAD",
    "FOCUS",
    "GOOD",
    "MUTED",
    "OTHER",
    "Film",
    "Run",
    "Sketch",
    "add_bullet",
    "add_tank",
    "plot",
    "scene",
    "sliders",
    "snapshot",
    "stage_code",
    "strip",
    "try_out",
]

if (shell := get_ipython()) and shell.display_formatter:
    # A sketch at the end of a cell is shown as a film of one picture.
    as_png = shell.display_formatter.formatters["image/png"]
    as_png.for_type(Sketch, lambda sketch: strip(sketch)._repr_png_())
