"""Finds the generated SDKs among a target's libraries."""

load("//rules/private/common:providers.bzl", "LibraryInfo")

LinkedInfo = provider(doc = "The fields of LibraryInfo, for all of a target's libraries.", fields = ["descriptions", "packs"])

# The ways from an executable or a library to another library, in the rule sets that have one of ours.
_EDGES = ["data", "deps", "embed", "exports", "runtime_deps", "src", "srcs"]

def merge_linked(targets):
    """Joins what `linked_sdks` has found in some targets.

    Args:
      targets: Those of an attribute that has the aspect.

    Returns:
      A LinkedInfo.
    """
    found = [target[LinkedInfo] for target in targets if type(target) == "Target" and LinkedInfo in target]
    return LinkedInfo(
        descriptions = depset(transitive = [info.descriptions for info in found]),
        packs = depset(transitive = [info.packs for info in found]),
    )

def _impl(target, ctx):
    if LibraryInfo in target:
        own = target[LibraryInfo]
        more = merge_linked(getattr(ctx.rule.attr, "deps", []))
        return [LinkedInfo(descriptions = depset(transitive = [own.descriptions, more.descriptions]), packs = depset(own.packs, transitive = [more.packs]))]
    targets = []
    for name in _EDGES:
        value = getattr(ctx.rule.attr, name, None)
        targets += list(value) if type(value) in ("dict", "list") else [value]
    return [merge_linked(targets)]

linked_sdks = aspect(implementation = _impl, attr_aspects = _EDGES, provides = [LinkedInfo])
