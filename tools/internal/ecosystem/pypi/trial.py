"""Loads every module of the packages that the arguments name, and under mocks
constructs each resource and calls each function."""

import asyncio
import collections
import importlib
import importlib.metadata
import inspect
import logging
import pkgutil
import sys
import traceback
import types
import typing

import pulumi

counts: typing.Counter[str] = collections.Counter()


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict]:
        return args.name, {}

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict, list]:
        # A function with a single result takes the first value, and no property has this name.
        return {"0": "sample"}, []


def unknown_inputs(module: types.ModuleType) -> dict[str, pulumi.Output]:
    """Gives each input an unknown value, which passes for any type."""
    args = getattr(module, module.__all__[0])
    parameters = inspect.signature(args).parameters.values()
    unknown = pulumi.Output.from_input(pulumi.UNKNOWN)
    return {p.name: unknown for p in parameters}


def try_class(module: types.ModuleType, cls: type) -> None:
    # The core SDK looks these up only when a value of the class passes through it.
    for member in vars(cls).values():
        if isinstance(member, property) and hasattr(member.fget, "_pulumi_getter"):
            typing.get_type_hints(member.fget)
    if issubclass(cls, pulumi.Resource) and "_internal_init" in vars(cls):
        counts["resources"] += 1
        args = getattr(module, module.__all__[0])(**unknown_inputs(module))
        name = f"resource{counts['resources']}"
        pulumi.runtime.test(lambda: cls(name, args).urn)()


def try_module(name: str) -> None:
    module = importlib.import_module(name)
    getattr(module, "__all__", None)  # A subpackage loads on its first use.
    counts["modules"] += 1
    for value in list(vars(module).values()):
        if type(value) not in (type, types.FunctionType) or value.__module__ != name:
            continue
        if isinstance(value, type):
            try_class(module, value)
        # Only what the generator wrote: the user's own code may need real arguments.
        elif "__args__" in value.__code__.co_varnames:
            counts["functions"] += 1
            pulumi.runtime.test(value)()


def main() -> int:
    failed = False
    logging.disable(logging.WARNING)  # Of each deprecated member.
    for package in sys.argv[1:]:
        asyncio.set_event_loop(asyncio.new_event_loop())
        pulumi.runtime.set_mocks(Mocks(), preview=True)
        name = package
        try:
            try_module(package)
            for found in pkgutil.walk_packages(sys.modules[package].__path__, package + "."):
                name = found.name
                try_module(name)
        except Exception:  # noqa: BLE001 - the other packages are still tried
            print(f"{package}: {name}: {traceback.format_exc(limit=-3)}", file=sys.stderr)
            failed = True
    if failed:
        return 1
    core = importlib.metadata.version("pulumi")
    print(f"{counts['modules']} modules, {counts['resources']} resources and {counts['functions']} functions work on pulumi {core}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
