"""Starts a component at the version of its package. Pulumi's own entry point would report 0.0.0."""

import json
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any

from pulumi.provider.experimental import host

FOLDER = Path(__file__).absolute().parent
SETTINGS = json.loads((FOLDER / "pulumi-component.json").read_text(encoding="utf-8"))
ComponentProvider = host.ComponentProvider


def at_version(components: Any, name: str, namespace: str | None = None, version: str = "0.0.0") -> Any:
    return ComponentProvider(components, name, namespace, SETTINGS["version"] or version)


def main() -> None:
    host.ComponentProvider = at_version
    sys.path[:0] = [str(FOLDER / SETTINGS["path"]), str(FOLDER)]
    if SETTINGS["main"]:
        runpy.run_path(str(FOLDER / SETTINGS["main"]), run_name="__main__")
    else:
        sys.argv.insert(1, SETTINGS["name"])
        runpy.run_module("pulumi.run.plugin", run_name="__main__")


def report(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    """Leaves out the frames of Pulumi's analyzer, which would bury its message."""
    frames = traceback.extract_tb(trace)
    own = [frame for frame in frames if FOLDER in Path(frame.filename).parents and frame.filename != __file__]
    lines = traceback.format_list(own) + traceback.format_exception_only(kind, error)
    sys.stderr.write("".join(lines))


if __name__ == "__main__":
    sys.excepthook = report
    main()
