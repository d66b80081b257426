"""A notebook's page, made from the outputs that it was saved with."""

import json
import re
from base64 import b64decode
from pathlib import Path
from typing import Any

from course.authoring.site.download import download_link

ALT_TEXT = re.compile(r"^<!-- picture: (.*) -->$", re.MULTILINE)
"""In the words before a cell, one for each picture that it draws."""
WIDE = "---\nhide: [toc]\n---\n\n"
"""A line of 100 characters needs the room of the table of contents too."""


def notebook_pages(path: Path) -> dict[str, str | bytes]:
    """Return a notebook's page, its pictures and the file itself, by their paths in the site."""
    files: dict[str, str | bytes] = {f"notebooks/{path.name}": path.read_bytes()}
    blocks: list[str] = []
    alt_texts: list[str] = []
    for cell in json.loads(path.read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            blocks.append(ALT_TEXT.sub("", source))
            alt_texts = ALT_TEXT.findall(source)
            continue
        blocks.append(f"```python\n{source}\n```")
        results = []
        for output in cell["outputs"]:
            if png := output.get("data", {}).get("image/png"):
                name = f"img/{path.stem}-{len(files)}.png"
                files[f"notebooks/{name}"] = b64decode("".join(png))
                results.append(f"![{alt_texts.pop(0) if alt_texts else ''}]({name})")
            else:
                results.append(f"```{{ .text .no-copy }}\n{_text(output).rstrip()}\n```")
        if results:
            blocks.append("\n\n".join(['<div class="output" markdown>', *results, "</div>"]))

    heading, _, rest = "\n\n".join(blocks).partition("\n")
    links = f"[Back to the lesson](../lessons/{path.stem}/README.md) · [Its file]({path.name})"
    course = f"[download the course]({download_link('notebooks/')})"
    note = f"This is a saved run. To move the sliders, {course} and run `tanks notebooks`."
    page = f"{WIDE}{heading}\n\n{links}<br>{note}\n{{ .facts }}\n{rest}\n"
    files[f"notebooks/{path.stem}.md"] = page
    return files


def _text(output: dict[str, Any]) -> str:
    return "".join(output.get("text") or output["data"]["text/plain"])
