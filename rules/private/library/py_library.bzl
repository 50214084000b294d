"""pulumi_py_library: a generated Python SDK as a py_library."""

load("@rules_python//python:py_info.bzl", "PyInfo")
load("@rules_python//python:py_library.bzl", "py_library")
load("//rules/private/common:attributes.bzl", "for_helper")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:providers.bzl", "SdkInputsInfo")
load(":library.bzl", "library_info", "library_packs")

def _in_runfiles(ctx, file):
    path = file.short_path
    return path.removeprefix("../") if path.startswith("../") else ctx.workspace_name + "/" + path

def _site_packages_impl(ctx):
    packs = library_packs(ctx, "python")
    trees = [packed.unpacked for packed in packs]
    return [
        library_info(packs),
        DefaultInfo(files = depset(trees), runfiles = ctx.runfiles(trees)),
        PyInfo(imports = depset([_in_runfiles(ctx, tree) for tree in trees]), transitive_sources = depset(trees)),
    ]

_site_packages = rule(
    implementation = _site_packages_impl,
    doc = "Puts each unpacked wheel on the import path. An SDK reads its version from the `.dist-info` there.",
    attrs = {"sdk": attr.label(cfg = in_languages(lambda _attr: ["python"]), mandatory = True, providers = [SdkInputsInfo])},
    provides = [PyInfo],
)

def pulumi_py_library(name, sdk, core, deps = [], **kwargs):
    """Declares a `py_library` of a Python SDK and its local dependencies.

    Args:
      name: The library's name.
      sdk: A `pulumi_sdk` or a `pulumi_local_package`, with `python` among its languages.
      core: The library of the core SDK, such as `@pypi//pulumi`.
      deps: What else the SDKs import, such as published SDKs.
      **kwargs: Attributes for the `py_library`, such as `visibility` and `tags`.
    """
    _site_packages(name = name + ".site_packages", sdk = sdk, **for_helper(kwargs, actions = False))
    py_library(name = name, deps = [name + ".site_packages", core] + deps, **kwargs)
