"""Every common attribute works on every macro, and reaches only the targets that take it."""

load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_release", "pulumi_schema_compatibility_test", "pulumi_sdk", "pulumi_sdk_test", "pulumi_write_sources")
load("@rules_pulumi_codegen//rules:go.bzl", "pulumi_go_library")
load("@rules_pulumi_codegen//rules:python.bzl", "pulumi_py_library")
load("@rules_pulumi_codegen//rules/private/common:exec_groups.bzl", "COMPILER_MB", "HEAVY_MB", "resource_set")  # buildifier: disable=bzl-visibility
load(":support.bzl", "GraphInfo", "expect")

_OF_RULES = {
    "aspect_hints": [],
    "compatible_with": [],
    "deprecation": "Gone soon.",
    "exec_compatible_with": [],
    "exec_properties": {"pool": "any"},
    "features": ["quick"],
    "tags": ("manual", "mine"),
    "target_compatible_with": select({"//conditions:default": []}),
    "testonly": True,
    "toolchains": [],
    "visibility": ["//visibility:public"],
}

_GROUPS = {"pool": "any", "generate.pool": "large", "pack.pool": "fast"}
_OF_BUILDS = _OF_RULES | {"exec_properties": _GROUPS, "memory_gb": 3}
_OF_RUNNABLES = {"args": ["--help"], "data": ["//:key.json"], "env": {"SCHEMA": "$(rootpath //:key.json)"}}
_OF_TESTS = _OF_RUNNABLES | {"env_inherit": ["USER"], "flaky": True, "local": True, "shard_count": 1, "size": "medium", "timeout": "long"}

def _attribute(name):
    return lambda target: getattr(target[GraphInfo].attr, name)

def _environment(target):
    return target[RunEnvironmentInfo].environment["SCHEMA"], "USER" in target[RunEnvironmentInfo].inherited_environment

def _estimates(_target):
    cases = [(0, HEAVY_MB), (0, COMPILER_MB), (1, HEAVY_MB), (1, COMPILER_MB), (3, HEAVY_MB), (64, HEAVY_MB)]
    return [resource_set(struct(attr = struct(memory_gb = gb)), mb)("linux", 1)["memory"] for gb, mb in cases]

# buildifier: disable=unnamed-macro
def attribute_tests():
    """Declares each macro with every attribute, and the tests."""
    of_tests = _OF_BUILDS | _OF_TESTS | {"exec_properties": _GROUPS | {"test.pool": "quiet"}}
    pulumi_sdk(name = "sdk", schema = "//:key_schema", **_OF_BUILDS)
    pulumi_release(name = "release", sdks = [":sdk"], **(_OF_BUILDS | _OF_RUNNABLES))
    pulumi_sdk_test(name = "tried", sdk = ":sdk", **of_tests)
    pulumi_schema_compatibility_test(name = "compatible", schema = "//:key_schema", baseline = "//:key.json", **of_tests)
    pulumi_write_sources(name = "write", srcs = {":sdk.go": "go"}, **(_OF_RULES | _OF_TESTS | {"exec_properties": {"test.pool": "quiet"}}))
    pulumi_go_library(name = "go", sdk = ":sdk", **_OF_BUILDS)

    # The stand-in for py_library is a filegroup, which lacks some.
    pulumi_py_library(name = "py", sdk = ":sdk", core = "//libraries:python_core", tags = _OF_RULES["tags"], testonly = True)

    for target, args in {
        "compatible": ["check-compatibility", "--help"],
        "release": ["publish", "--help"],
        "tried": ["test-sdk", "--help"],
        "write": ["write-sources", "--help"],
        "write_test": ["check-sources"],
    }.items():
        expect("args_of_" + target, target, _attribute("args"), args)
        expect("env_of_" + target, target, _environment, ("./key.json", target not in ["release", "write"]))
    expect("size_of_write_test", "write_test", _attribute("size"), "medium")
    expect("timeout_of_write_test", "write_test", _attribute("timeout"), "long")
    for target in ["compatible.summary", "go.srcs", "sdk.go", "sdk.go.pack", "tried.artifacts"]:
        expect("properties_of_" + target, target, _attribute("exec_properties"), _GROUPS)
        expect("memory_of_" + target, target, _attribute("memory_gb"), 3)
    for target in ["py.site_packages", "sdk.description", "sdk.go.archive", "sdk.python.site_packages"]:
        expect("tags_of_" + target, target, _attribute("tags"), ["manual", "mine"])
    expect("memory_is_only_raised", "sdk", _estimates, [700, 1500, 1024, 1500, 4096, 65536])
