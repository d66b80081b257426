"""Sketches side by side and one after another, saved as a small PNG file."""

from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Self

from PIL import Image, ImageChops
from PIL.PngImagePlugin import Blend

from course.pictures.card import column_width, draw_card, wrapped
from course.pictures.sketch import Sketch
from course.pictures.style import NOTEBOOK_WIDTH
from game import palette
from game.timing import TICKS_PER_SECOND

LAST_FRAME_MS = 1200
"""The pause before an animation starts again."""
UNCHANGED = 255
"""The palette entry that lets the frame before show through."""
GAME_COLORS = {value for name, value in vars(palette).items() if name.isupper()}


class Film:
    """An animation, at `fps` frames a second. Repeat a frame to dwell on it, at no cost in size."""

    def __init__(self, frames: Iterable[Sketch] = (), fps: float = TICKS_PER_SECOND) -> None:
        self.tracks = [list(frames)]
        """The frames of each panel."""
        self.fps = fps
        self.columns = 1
        self._poster = 1.0

    @property
    def frames(self) -> list[Sketch]:
        """Every sketch in it."""
        return [frame for track in self.tracks for frame in track]

    def __add__(self, other: "Film") -> "Film":
        """Return this film followed by another with as many panels."""
        film = Film(fps=self.fps)
        film.tracks = [a + b for a, b in zip(self.tracks, other.tracks, strict=True)]
        film.columns = self.columns
        return film

    def title(self, text: str) -> Self:
        """Put a heading on every frame."""
        for frame in self.frames:
            frame.title(text)
        return self

    def wrong(self, text: str) -> Self:
        """Head every frame as the way that fails."""
        for frame in self.frames:
            frame.wrong(text)
        return self

    def right(self, text: str) -> Self:
        """Head every frame as the way that works."""
        for frame in self.frames:
            frame.right(text)
        return self

    def caption(self, text: str) -> Self:
        """Put words below every frame."""
        for frame in self.frames:
            frame.caption(text)
        return self

    def poster(self, share: float) -> Self:
        """Choose what a printout shows: the frame this far through, in place of the last."""
        self._poster = share
        return self

    def png(self) -> bytes:
        """Return it as a PNG file, which is animated if there is more than one frame."""
        return encode(self, self.fps, self._poster)

    def __iter__(self) -> Iterator[Image.Image]:
        """Draw the frames one at a time: a few hundred at once would fill the memory."""
        room = column_width(self.columns)
        lines = max(len(wrapped(text, room)) for text in {frame.footing for frame in self.frames})
        for index in range(max(map(len, self.tracks))):
            panels = [track[min(index, len(track) - 1)] for track in self.tracks]
            yield draw_card(panels, self.columns, lines)

    def __repr__(self) -> str:
        return "<picture>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.png(), {"width": NOTEBOOK_WIDTH}


def strip(*panels: Sketch | Film, columns: int | None = None) -> Film:
    """Return stills or films side by side, or in rows of `columns`. A shorter film waits."""
    films = [Film([panel]) if isinstance(panel, Sketch) else panel for panel in panels]
    film = Film(fps=min(film.fps for film in films))
    film.tracks = [track for each in films for track in each.tracks]
    film.columns = columns or len(film.tracks)
    return film


def encode(
    images: Film | list[Image.Image], fps: float = TICKS_PER_SECOND, poster: float = 0
) -> bytes:
    """Return images as one PNG file of 255 colours, in which a frame holds only what changed.

    A viewer that cannot animate shows the frame that is `poster` of the way through, from 0 to 1.
    """
    colors = _shared_palette(images)
    frames = [image.quantize(palette=colors, dither=Image.Dither.NONE) for image in images]
    if len({frame.size for frame in frames}) > 1:
        raise ValueError("the frames of a film must be alike in size, and all or none have a title")
    file = BytesIO()
    if len(frames) == 1:
        frames[0].save(file, "png", optimize=True)
        return file.getvalue()

    changes = list(map(_changes, frames, frames[1:]))
    durations = [round(1000 / fps)] * len(changes) + [LAST_FRAME_MS]
    still = round(poster * len(changes))
    frames[still].putpalette(changes[0].getpalette() or [])
    frames[still].save(
        file,
        "png",
        save_all=True,
        default_image=still > 0,
        append_images=[frames[0], *changes] if still else changes,
        duration=durations,
        blend=Blend.OP_OVER,
        transparency=UNCHANGED,
        compress_level=9,
    )
    return file.getvalue()


def _shared_palette(images: Iterable[Image.Image]) -> Image.Image:
    counts: Counter[tuple[int, ...]] = Counter()
    for image in images:
        for count, color in image.getcolors(1 << 16) or ():
            assert isinstance(color, tuple)
            counts[color] += count
    # The game's own colours come first, or a brief spark would lose to the edges of the letters.
    best = sorted(counts, key=lambda color: (color not in GAME_COLORS, -counts[color], color))
    holder = Image.new("P", (1, 1))
    holder.putpalette([value for color in best[:UNCHANGED] for value in color])
    return holder


def _changes(before: Image.Image, after: Image.Image) -> Image.Image:
    indices = [Image.frombytes("L", frame.size, frame.tobytes()) for frame in (before, after)]
    same = ImageChops.difference(*indices).point([255] + [0] * 255)
    colors = [*(after.getpalette() or []), *[255, 0, 255] * 256][: 3 * 256]
    before.putpalette(colors)  # Padded, so that it has an entry for UNCHANGED.
    changes = after.copy()
    changes.putpalette(colors)
    changes.paste(UNCHANGED, mask=same)
    return changes
