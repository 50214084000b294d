"""Uses each member that round.json lists, and reports what it reads. The arguments name the packages."""

import asyncio
import enum
import importlib
import inspect
import json
import os
import pkgutil
import re
import sys
import types
import typing

import pulumi
from pulumi.type_token import get_type_token

Node = dict[str, typing.Any]

with open("round.json", encoding="utf-8") as file:
    ROUND = json.load(file)

# Members are known by the tokens in their code, so that no rule on names is repeated here.
resources: dict[str, typing.Any] = {}
functions: dict[tuple[str, bool], typing.Any] = {}
configs: dict[str, types.ModuleType] = {}
input_classes: list[type] = []


def index(module: types.ModuleType) -> None:
    getattr(module, "__all__", None)  # A subpackage loads on its first use.
    if "__config__" in vars(module):
        configs[module.__config__.name] = sys.modules[str(module.__package__)]
    for value in list(vars(module).values()):
        if type(value) not in (type, types.FunctionType) or value.__module__ != module.__name__:
            continue
        if not isinstance(value, type):
            for token in value.__code__.co_consts:
                functions[token, not any(name.startswith("invoke_output") for name in value.__code__.co_names)] = value
        elif hasattr(value, "_pulumi_input_type"):
            input_classes.append(value)
        elif issubclass(value, pulumi.Resource) and "_internal_init" in vars(value):
            resources[str(get_type_token(value))] = value


def properties(cls: type) -> dict[str, tuple[str, typing.Any]]:
    """Returns the name in Python and the getter of each, by its name in the schema."""
    members = [(name, member.fget) for base in cls.__mro__ for name, member in vars(base).items() if isinstance(member, property)]
    return {getter._pulumi_name: (name, getter) for name, getter in members if getter and hasattr(getter, "_pulumi_name")}  # type: ignore[attr-defined]


def classes_in(hint: typing.Any) -> list[type]:
    inner = [cls for argument in typing.get_args(hint) for cls in classes_in(argument)]
    return [hint, *inner] if isinstance(hint, type) else inner


def hints_of(function: typing.Any) -> dict[str, typing.Any]:
    try:
        return typing.get_type_hints(function, localns={"Output": pulumi.Output, "T": type(None)})
    except (NameError, AttributeError):  # Nothing else evaluates a function's hints.
        return {}


def class_of(node: Node, hint: typing.Any) -> type | None:
    hinted = [cls for cls in classes_in(hint) if hasattr(cls, "_pulumi_input_type")]
    for candidates in (hinted, input_classes):
        fitting = [cls for cls in candidates if sorted(properties(cls)) == node.get("names", [])]
        named = [cls for cls in fitting if cls.__name__.lower().startswith(node["class"].lower())]
        if named or (fitting and candidates is hinted):
            return min(named or fitting, key=lambda cls: len(cls.__name__))
    return None


def keywords(node: Node, cls: type) -> dict[str, typing.Any]:
    known, hints = properties(cls), hints_of(cls.__init__)  # type: ignore[misc]
    return {known[name][0]: build(value, hints.get(known[name][0])) for name, value in node["value"].items()}


def existing(token: str) -> pulumi.Resource:
    options = pulumi.ResourceOptions(urn=f"urn:pulumi:stack::project::{token}::other")
    return resources[token]("other", opts=options) if token in resources else pulumi.CustomResource(token, "other", opts=options)


def build(node: Node, hint: typing.Any) -> typing.Any:
    kind, value = node["kind"], node["value"]
    if kind == "object" and (cls := class_of(node, hint)):
        return cls(**keywords(node, cls)) if ROUND["usesClasses"] else keywords(node, cls)
    if kind in ("object", "map"):
        return {key: build(item, hint) for key, item in value.items()}
    if kind == "list":
        return [build(item, hint) for item in value]
    if kind in ("output", "secret"):
        return (pulumi.Output.secret if kind == "secret" else pulumi.Output.from_input)(build(value, hint))
    if kind == "enum":
        members = [member for cls in classes_in(hint) if issubclass(cls, enum.Enum) for member in cls if member.value == value]
        return members[0] if members and ROUND["usesClasses"] else value
    builders = {"asset": pulumi.StringAsset, "archive": pulumi.RemoteArchive, "resource": existing, "integer": int, "number": float}
    return builders[kind](value) if kind in builders else value  # type: ignore[operator]


async def read(value: typing.Any) -> typing.Any:
    if isinstance(value, pulumi.Output):
        return await read(await value.future())
    if isinstance(value, pulumi.Resource):
        return "$resource"
    if isinstance(value, pulumi.StringAsset):
        return {"$asset": value.text}
    if isinstance(value, pulumi.RemoteArchive):
        return {"$archive": value.uri}
    if hasattr(type(value), "_pulumi_output_type"):
        hidden = f"_{type(value).__name__.removeprefix('Awaitable')}__"  # No code outside the class can spell such a name.
        return {name: await read(getattr(value, own)) for name, (own, _) in properties(type(value)).items() if not own.startswith(hidden)}
    if isinstance(value, dict):
        return {key: await read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [await read(item) for item in value]
    return value.value if isinstance(value, enum.Enum) else value


def as_parameters(given: dict[str, typing.Any]) -> dict[str, typing.Any]:
    return {name + "_" * (name in ("resource_name", "opts")): value for name, value in given.items()}


async def read_outputs(resource: pulumi.Resource, names: list[str]) -> Node:
    await resource.urn.future()
    outputs = {name: getattr(resource, properties(type(resource))[name][0]) for name in names}
    return {"value": await read(outputs), "secrets": [name for name, output in outputs.items() if await output.is_secret()]}


async def use_resource(use: Node) -> Node:
    cls = resources[use["token"]]
    module = sys.modules[cls.__module__]
    args_class = getattr(module, module.__all__[0])
    given = keywords(use["inputs"], args_class)
    return await read_outputs(cls("used", args_class(**given)) if ROUND["usesClasses"] else cls("used", **as_parameters(given)), use["outputs"])


async def use_get(use: Node) -> Node:
    cls = resources[use["token"]]
    given = use["inputs"]["value"] and keywords(use["inputs"], getattr(sys.modules[cls.__module__], f"_{cls.__name__}State"))
    return await read_outputs(cls.get("found", "id", **as_parameters(given)), use["outputs"])


async def call(function: typing.Any, inputs: Node) -> Node:
    parameters = dict(re.findall(r"__args__\['(.*)'\] = (?:_values\.complete\()?(\w+)", inspect.getsource(function)))
    hints = hints_of(function)
    return {"value": await read(function(**{parameters[name]: build(value, hints.get(parameters[name])) for name, value in inputs["value"].items()}))}


async def use_function(use: Node) -> Node:
    return await call(functions.get((use["token"], ROUND["isPlain"])) or functions[use["token"], not ROUND["isPlain"]], use["inputs"])


async def use_method(use: Node) -> Node:
    resource = existing(use["self"])
    members = vars(type(resource)).items()
    name = next(name for name, code in members if isinstance(code, types.FunctionType) and use["token"] in code.__code__.co_consts)
    before = asyncio.all_tasks()
    report = await call(getattr(resource, name), use["inputs"])
    await asyncio.gather(*(asyncio.all_tasks() - before))  # A method without a result gives nothing else to wait for.
    return report


async def use_config(use: Node) -> Node:
    module, key = configs[use["package"]], use["token"].removeprefix(use["package"] + ":")
    members, reads = vars(type(module)).items(), re.compile(rf"__config__\.\w+\('{re.escape(key)}'")
    name = next(name for name, member in members if isinstance(member, property) and member.fget and reads.search(inspect.getsource(member.fget)))
    return {"value": getattr(module, name)}


def save(report: object) -> None:
    with open("reports.json", "a", encoding="utf-8") as reports:
        print(json.dumps(report, default=repr), file=reports)


async def main() -> None:
    address = os.environ["PULUMI_MONITOR"]
    pulumi.runtime.configure(pulumi.runtime.Settings("project", "stack", monitor=address, engine=address, parallel=64, dry_run=False))
    await pulumi.runtime.settings._load_monitor_feature_support()
    for package in sys.argv[1:]:
        index(importlib.import_module(package))
        for found in pkgutil.walk_packages(sys.modules[package].__path__, package + "."):
            index(importlib.import_module(found.name))
    kinds = {"resource": use_resource, "get": use_get, "function": use_function, "method": use_method, "config": use_config}
    for use in ROUND["uses"]:
        try:
            report = await asyncio.wait_for(kinds[use["kind"]](use), 20)
        except Exception as error:  # noqa: BLE001 - the other members are still tried
            report = {"error": " ".join(f"{type(error).__name__}: {error}".split())[:400]}
        save(report)
    os._exit(0)  # What has failed may never finish.


if __name__ == "__main__":
    asyncio.run(main())
