"""Reads the source and the version of a Terraform provider."""

# The bridge takes a source without a host to mean this registry.
_DEFAULT_HOST = "registry.opentofu.org"

def _is_name(text, more = ""):
    return bool(text) and text[0].isalnum() and all([c.isalnum() or c in "-_" + more for c in text.elems()])

def parse_source(source, who):
    """Splits a provider's address, as `required_providers` has it.

    Args:
      source: The address, with or without a host.
      who: What the error calls the target or the tag.

    Returns:
      A struct, all in lower case: `host`, `has_host`, `name`, `path` (the namespace and the name) and `full`.
    """
    parts = source.lower().split("/")
    if len(parts) not in (2, 3) or not _is_name(parts[0], ".:" if len(parts) == 3 else "") or not _is_name(parts[-2]) or not _is_name(parts[-1]):
        fail("{}: source must be a provider's address, such as \"hashicorp/random\" or \"registry.terraform.io/hashicorp/random\", and {} is not".format(
            who,
            repr(source),
        ))
    host = parts[0].removesuffix(":443") if len(parts) == 3 else _DEFAULT_HOST
    path = "/".join(parts[-2:])
    return struct(full = host + "/" + path, has_host = len(parts) == 3, host = host, name = parts[-1], path = path)

def exact_version(version, who):
    """Checks that a version is no constraint.

    Args:
      version: The user's text.
      who: As for `parse_source`.

    Returns:
      The version, without a leading v.
    """
    exact = version.removeprefix("v")
    numbers = exact.partition("-")[0].partition("+")[0].split(".")
    if len(numbers) != 3 or not all([number.isdigit() for number in numbers]) or not _is_name(exact, ".+"):
        fail("{}: version must be one exact version, such as \"3.9.0\", and {} is not".format(who, repr(version)))
    return exact
