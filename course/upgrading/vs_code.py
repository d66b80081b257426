"""VS Code's settings for a workspace. They name this computer's Python, so git ignores them."""

import json
import sys


def vs_code_files() -> dict[str, bytes]:
    """Return the files that choose the interpreter, and that fill the Run and Debug menu."""
    settings = {
        "python.defaultInterpreterPath": sys.executable,
        "files.exclude": {"**/__pycache__": True},
        "workbench.editorAssociations": {"README.md": "vscode.markdown.preview.editor"},
    }
    configurations = [
        _launch("Debug the failing task of this stage", "debug", "${fileDirname}"),
        _launch("Play this stage", "play", "${fileDirname}", "--mine"),
    ]
    files = {"settings": settings, "launch": {"version": "0.2.0", "configurations": configurations}}
    return {
        f".vscode/{name}.json": (json.dumps(contents, indent=4) + "\n").encode()
        for name, contents in files.items()
    }


def _launch(name: str, *words: str) -> dict[str, object]:
    return {
        "name": name,
        "type": "debugpy",
        "request": "launch",
        "module": "course",
        "args": words,
        "cwd": "${workspaceFolder}",
        "console": "integratedTerminal",
        "subProcess": False,  # The checks run in processes of their own, against the clock.
    }
