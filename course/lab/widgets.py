"""Sliders for an experiment, which become one still picture where nobody can drag them."""

# mypy: allow-untyped-calls

import inspect
import os
from collections.abc import Callable
from typing import Any

from IPython.display import display

from course.lab.code import EXPLAINED, explain, pick_up_edits

STILL = "TANKS_STILL_NOTEBOOKS"
"""The environment variable that is set while notebooks are tested, or run for the site."""

Experiment = Callable[..., Any]


def sliders(**ranges: Any) -> Callable[[Experiment], None]:
    """Run the decorated function now, and again whenever one of its controls is moved.

    Each keyword names a parameter, and gives `(lowest, highest, step)` or a list of choices.
    The parameter's default is where its control starts. What the function returns is shown.
    """

    def start(experiment: Experiment) -> None:
        def show(**values: Any) -> None:
            pick_up_edits()
            try:
                if (result := experiment(**values)) is not None:
                    display(result)
            except EXPLAINED as error:
                explain(error)

        parameters = inspect.signature(experiment).parameters
        defaults = {name: parameters[name].default for name in ranges}
        if os.environ.get(STILL):
            show(**defaults)
            return

        import ipywidgets  # type: ignore[import-untyped]

        controls = {}
        for name, choices in ranges.items():
            control = ipywidgets.interactive.widget_from_abbrev(choices, defaults[name])
            control.description = name.replace("_", " ")
            control.style.description_width = "initial"
            if control.has_trait("continuous_update"):
                control.continuous_update = False  # Draw once, when the slider is let go.
            controls[name] = control
        display(
            ipywidgets.VBox([*controls.values(), ipywidgets.interactive_output(show, controls)])
        )

    return start
