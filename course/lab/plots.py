"""Charts in the same style as the pictures."""

# mypy: allow-untyped-calls

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from IPython.display import display
from PIL import Image

from course.pictures import style
from course.pictures.film import encode
from game import palette

SERIES = (style.FOCUS, style.OTHER, style.BAD, style.GOOD, palette.VIOLET, palette.TEAL)
DPI = 150


@contextmanager
def plot(x: str = "", y: str = "", title: str = "", height: float = 0.55) -> Iterator[Any]:
    """Give matplotlib axes to draw on, and show the chart at the end of the `with` block.

    `x` and `y` label the axes. `height` is a fraction of the width. Labelled lines get a legend.
    """
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # It announces its font cache.
    import matplotlib
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    with matplotlib.rc_context(_settings()):
        inches = style.WIDTH / DPI
        figure = Figure((inches, inches * height), dpi=DPI, layout="constrained")
        axes = figure.add_subplot(xlabel=x, ylabel=y, title=title)
        yield axes
        if axes.get_legend_handles_labels()[0] and not axes.get_legend():
            axes.legend()
        pixels, size = FigureCanvasAgg(figure).print_to_buffer()
    png = encode([Image.frombytes("RGBA", size, pixels).convert("RGB")])
    shown = {"image/png": png, "text/plain": "<chart>"}
    display(shown, raw=True, metadata={"image/png": {"width": style.NOTEBOOK_WIDTH}})


def _settings() -> Any:
    from matplotlib.rcsetup import cycler

    colors = {
        "figure.facecolor": style.CARD,
        "axes.facecolor": palette.FLOOR,
        "axes.edgecolor": palette.SLATE,
        "grid.color": palette.SLATE,
        "text.color": style.TEXT,
        "axes.labelcolor": style.MUTED,
        "xtick.color": style.MUTED,
        "ytick.color": style.MUTED,
    }
    return {name: _hex(color) for name, color in colors.items()} | {
        "axes.prop_cycle": cycler(color=[_hex(color) for color in SERIES]),
        "axes.grid": True,
        "axes.axisbelow": True,
        "axes.titleweight": "bold",
        "figure.constrained_layout.h_pad": 0.1,
        "figure.constrained_layout.w_pad": 0.1,
        "font.size": 12,
        "image.cmap": "magma",
        "lines.linewidth": 2.2,
    }


def _hex(color: palette.Color) -> str:
    return "#" + bytes(color).hex()
