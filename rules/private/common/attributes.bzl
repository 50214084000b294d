"""Shares out a macro's `**kwargs` among its targets."""

load(":exec_groups.bzl", "GENERATE", "PACK")

# What decides whether and how a target is built, and so must hold for those that it depends on.
_INHERITED = ["applicable_licenses", "compatible_with", "features", "package_metadata", "restricted_to", "tags", "target_compatible_with", "testonly"]
_OF_ACTIONS = ["exec_compatible_with", "exec_group_compatible_with", "exec_properties", "memory_gb"]
_OF_PUBLIC_TARGETS = ["aspect_hints", "deprecation", "visibility"]
_OF_TESTS = ["env_inherit", "flaky", "local", "shard_count", "size", "timeout"]

def without(kwargs, *names):
    """Returns the attributes apart from some."""
    return {name: value for name, value in kwargs.items() if name not in names}

def with_tags(kwargs, *tags):
    """Returns the attributes with more tags."""
    given = list(kwargs.get("tags") or [])
    return kwargs | {"tags": given + [tag for tag in tags if tag not in given]}

def _without_groups(kwargs, *groups):
    by_group = {name: kwargs[name] for name in ["exec_group_compatible_with", "exec_properties"] if type(kwargs.get(name)) == "dict"}
    return kwargs | {name: {key: value for key, value in entries.items() if key.partition(".")[0] not in groups} for name, entries in by_group.items()}

def for_non_test(kwargs):
    """Returns the attributes apart from those that only a test takes."""
    return _without_groups(without(kwargs, *_OF_TESTS), "test")

def for_other_rule_set(kwargs):
    """Returns the attributes apart from those that only these rules take."""
    return _without_groups(without(kwargs, "memory_gb"), GENERATE, PACK)

def for_sibling(kwargs, actions = True):
    """Picks the attributes of a further target that users may name.

    Args:
      kwargs: The macro's. Its main target gets them all, and so reports any that is unknown.
      actions: Whether the target has heavy actions.

    Returns:
      A dict.
    """
    names = _INHERITED + _OF_PUBLIC_TARGETS + (_OF_ACTIONS if actions else [])
    return for_non_test({name: value for name, value in kwargs.items() if name in names})

def for_helper(kwargs, actions = True):
    """Like `for_sibling`, for a private target, which wildcards leave alone."""
    return with_tags(without(for_sibling(kwargs, actions), *_OF_PUBLIC_TARGETS), "manual") | {"visibility": ["//visibility:private"]}

def for_test_input(kwargs):
    """Like `for_sibling`, for a target beside a test, whose tags are not meant for build actions."""
    return for_sibling(kwargs) | {"tags": ["manual"], "testonly": True}
