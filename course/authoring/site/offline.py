"""What makes the site an app that can be installed, and that works with no network."""

import io
import json
import re
from collections.abc import Mapping

from PIL import Image

from course.authoring.site.live import integrity

ICON_SIZES = (192, 512)
INK = "#0d0e18"


def app_files(icon: bytes) -> dict[str, bytes]:
    """Return the app's manifest and icons."""
    icons = {size: f"img/app-{size}.png" for size in ICON_SIZES}
    manifest = {
        "name": "Tanchiki",
        "description": "Learn to make a game in Python.",
        "start_url": "./",
        "display": "standalone",
        "background_color": INK,
        "theme_color": INK,
        "icons": [{"src": icons[n], "sizes": f"{n}x{n}", "type": "image/png"} for n in icons],
    }
    files = {path: _enlarged(icon, size) for size, path in icons.items()}
    return files | {"app.webmanifest": json.dumps(manifest).encode()}


def service_worker(files: Mapping[str, bytes], release: str) -> bytes:
    """Return `web/src/offline/worker.ts` as built, with the list of what it keeps above it."""
    pages = [path for path in files if path.endswith(".md")]
    site = {
        "release": release,
        "pages": [re.sub(r"(\b(index|README))?\.md$", _end_of_address, path) for path in pages],
        "hashes": {path: integrity(data) for path, data in files.items() if path not in pages},
    }
    return f"const SITE = {json.dumps(site)};\n".encode() + files["live/offline.js"]


def _end_of_address(ending: re.Match[str]) -> str:
    return "" if ending[1] else "/"


def _enlarged(icon: bytes, size: int) -> bytes:
    picture = Image.open(io.BytesIO(icon)).convert("RGBA")
    side = size * 3 // 4
    picture = picture.resize((side, side), Image.Resampling.NEAREST)
    square = Image.new("RGBA", (size, size), INK)
    square.alpha_composite(picture, (size // 8, size // 8))
    square.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()
