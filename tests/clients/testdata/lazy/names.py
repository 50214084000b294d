"""Prints what each module exports."""

import importlib
import inspect

# Importing a function's file first must not hide the function.
importlib.import_module("pulumi_large.get_box")

for module in ("pulumi_large", "pulumi_large._inputs", "pulumi_large.outputs", "pulumi_large.box3", "pulumi_large.small"):
    names: dict[str, object] = {}
    exec(f"from {module} import *", names)  # noqa: S102 - the statement itself is under test
    assert names.keys() - {"__builtins__"} <= set(dir(importlib.import_module(module)))
    for name in sorted(names):
        print(module, name, "module" if inspect.ismodule(names[name]) else type(names[name]).__name__)
