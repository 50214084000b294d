# A project gets those of these functions that it calls. No variable here has the name of another function.
import base64
import enum
import hashlib
import inspect
import json
import math
import pathlib
import subprocess
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import pulumi


def fail(message: str) -> Any:
    """Stops the program where a value is needed."""
    raise ValueError(message)


def required(value: Any) -> Any:
    """Stops the program if a value is missing."""
    return fail("a value is null where one is needed") if value is None else value


def attempt(first: Callable[[], Any], *others: Callable[[], Any]) -> Any:
    """Gives the first result that can be computed."""
    try:
        return first()
    except Exception:
        if not others:
            raise
        return attempt(*others)


def can(compute: Callable[[], object]) -> bool:
    """Reports whether a computation ends without an error."""
    try:
        compute()
    except Exception:  # noqa: BLE001
        return False
    return True


def json_or_text(text: str) -> Any:
    """Reads a value of the configuration that has no type."""
    return attempt(lambda: json.loads(text), lambda: text)


def item(values: list[Any], index: int) -> Any:
    """Reads a list, and stops the program if the index is negative."""
    return values[index] if index >= 0 else fail(f"the list has no index {index}")


def map_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Makes a map, and stops the program if a key comes twice."""
    if len(dict(pairs)) < len(pairs):
        fail("two elements have the same key")
    return dict(pairs)


def groups_of(pairs: list[tuple[str, Any]]) -> dict[str, list[Any]]:
    """Gathers the values of each key."""
    groups: dict[str, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def element(values: list[Any], index: int) -> Any:
    """Reads a list, and wraps around at both ends."""
    return values[index % len(values)]


def single_or_none(values: list[Any]) -> Any:
    """Gives a list's only element, or None if it is empty."""
    if len(values) > 1:
        fail("the list may have only one element")
    return values[0] if values else None


def sequence(start: int, end: int) -> list[int]:
    """Counts from one number up or down to another, which it leaves out."""
    return list(range(start, end, 1 if start <= end else -1))


def remainder(dividend: int, divisor: int) -> int:
    """Has the sign of the dividend, unlike the operator."""
    return int(math.fmod(dividend, divisor))


def split(text: str, separator: str) -> list[str]:
    """Splits a text, and with an empty separator gives its code points."""
    return text.split(separator) if separator else list(text)


def read_bytes(path: str) -> bytes:
    """Gives a file's content, with its line endings as they are."""
    return pathlib.Path(path).read_bytes()


def to_base64(content: bytes) -> str:
    """Encodes some bytes."""
    return base64.b64encode(content).decode()


def from_base64(encoded: str) -> str:
    """Decodes a text."""
    return base64.b64decode(encoded).decode()


def sha1(text: str) -> str:
    """Gives a text's SHA-1 digest in hexadecimal."""
    return hashlib.sha1(text.encode()).hexdigest()


def sha256_base64(content: bytes) -> str:
    """Gives a SHA-256 digest in base 64."""
    return to_base64(hashlib.sha256(content).digest())


def untyped(value: Any) -> Any:
    """Turns an SDK's objects into maps with the schema's keys, and its enums into values."""
    if isinstance(value, enum.Enum):
        return value.value
    if getattr(type(value), "_pulumi_output_type", False):
        members = inspect.getmembers(type(value), inspect.isdatadescriptor)
        getters: list[Any] = [getattr(member, "fget", None) for _, member in members]
        return {
            getter._pulumi_name: untyped(getter(value))
            for getter in getters
            if hasattr(getter, "_pulumi_name")
        }
    if isinstance(value, dict):
        return {key: untyped(part) for key, part in value.items()}
    return [untyped(part) for part in value] if isinstance(value, list) else value


def known(value: Any) -> pulumi.Output[Any]:
    """Makes an output of a value whose objects keep their classes."""
    return pulumi.Output.from_input(None).apply(lambda _: value)


def together(outputs: Any) -> pulumi.Output[Any]:
    """Waits for a list or a map of outputs. Output.all would copy their objects into dicts."""
    is_map = isinstance(outputs, dict)
    hidden = [
        output.apply(lambda value: lambda: value)
        for output in (outputs.values() if is_map else outputs)
    ]
    values = pulumi.Output.from_input(hidden).apply(
        lambda shown: [show() for show in shown]
    )
    return values.apply(lambda found: dict(zip(outputs, found)) if is_map else found)


def secret_of(output: pulumi.Output[Any]) -> pulumi.Output[Any]:
    """Makes a secret whose objects keep their classes."""
    return pulumi.Output.secret(None).apply(lambda _: output)


def equal(a: Any, b: Any) -> bool:
    """Compares two values and all their parts, and takes no bool for a number."""
    a, b = untyped(a), untyped(b)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(equal(a[i], b[i]) for i in range(len(a)))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(equal(a[key], b[key]) for key in a)
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def to_text(value: Any) -> str:
    """Writes a string, a bool or a number, which gets no exponent."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, float)):
        return format(Decimal(repr(value)), "f").removesuffix(".0")
    return value if isinstance(value, str) else fail(f"{value!r} is no string")


def to_number(value: Any) -> float:
    """Takes a number, or a string that spells one."""
    return fail(f"{value} is no number") if isinstance(value, bool) else float(value)


def to_int(value: Any) -> int:
    """Takes a whole number, or a string that spells one."""
    number = to_number(value)
    return int(number) if number.is_integer() else fail(f"{value} is no whole number")


def to_bool(value: Any) -> bool:
    """Takes a bool, or a string that spells one."""
    if isinstance(value, bool):
        return value
    return {"true": True, "1": True, "false": False, "0": False}[value]


def to_list(value: Any) -> list[Any]:
    """Stops the program unless a value is a list."""
    return value if isinstance(value, list) else fail(f"{value!r} is no list")


def to_map(value: Any) -> dict[str, Any]:
    """Stops the program unless a value is a map or an object."""
    return value if isinstance(value, dict) else fail(f"{value!r} is no map")


def get(collection: Any, key: Any) -> Any:
    """Reads a list, a map or an object, and stops the program if the key is missing."""
    if isinstance(collection, list):
        return item(collection, to_int(key))
    return to_map(collection)[to_text(key)]


def keys_of(collection: Any) -> list[Any]:
    """Gives the indexes of a list, or the sorted keys of a map or an object."""
    if isinstance(collection, list):
        return list(range(len(collection)))
    return sorted(to_map(collection))


def characters(text: str) -> int:
    """Counts a letter with its marks, a flag or a joined emoji as one character."""
    count, is_joined, in_flag = 0, False, False
    for sign in text.replace("\r\n", "\n"):
        is_region = "\U0001f1e6" <= sign <= "\U0001f1ff"
        extends = (
            unicodedata.category(sign).startswith("M")
            or sign == "\u200d"
            or "\U0001f3fb" <= sign <= "\U0001f3ff"
            or "\U000e0020" <= sign <= "\U000e007f"
            or (is_region and in_flag)
        )
        count += count == 0 or not (extends or is_joined)
        is_joined, in_flag = sign == "\u200d", is_region and not in_flag
    return count


def length_of(value: Any) -> int:
    """Counts the characters of a text, or the elements of a collection."""
    return characters(value) if isinstance(value, str) else len(value)


def splat(value: Any) -> list[Any]:
    """Gives a list as it is, no element for None, and any other value as the only element."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def range_keys(over: Any) -> list[Any]:
    """Gives one key for each resource of a range. That of True is None."""
    if isinstance(over, bool):
        return [None] if over else []
    return list(range(int(over))) if isinstance(over, (int, float)) else keys_of(over)


def range_value(over: Any, key: Any) -> Any:
    """Gives the value of a range for one of its keys."""
    return key if isinstance(over, (int, float)) else get(over, key)


def resources_in(*values: Any) -> list[pulumi.Resource]:
    """Gathers resources from any depth."""
    found = []
    for value in values:
        if isinstance(value, pulumi.Resource):
            found.append(value)
        elif value is not None:
            found += resources_in(
                *(value.values() if isinstance(value, dict) else value)
            )
    return found


def run_command(words: list[str]) -> None:
    """Runs a hook's command."""
    subprocess.run(words, check=True)
