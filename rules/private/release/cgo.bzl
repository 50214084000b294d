"""Finds the libraries of a Go program that have C code, which rules_go leaves out when it has no C compiler for a platform."""

CgoInfo = provider(doc = "What a target needs of cgo.", fields = {"libraries": "depset[str]: the labels of those that set `cgo`."})

_EDGES = ["deps", "embed"]

def _impl(target, ctx):
    attrs = ctx.rule.attr
    if getattr(attrs, "pure", "") == "on":
        return [CgoInfo(libraries = depset())]
    found = [dep[CgoInfo].libraries for name in _EDGES for dep in getattr(attrs, name, []) if CgoInfo in dep]
    return [CgoInfo(libraries = depset([str(target.label)] if getattr(attrs, "cgo", False) else [], transitive = found))]

cgo_libraries = aspect(implementation = _impl, attr_aspects = _EDGES)
