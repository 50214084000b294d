"""Stand-in for rules_python: what Bazel 7's Java toolchains load in WORKSPACE mode, what `pulumi_py_library` does, and no package."""

# path: python/defs.bzl
# path: python/extensions/pip.bzl
# path: python/py_info.bzl
# path: python/py_library.bzl
# path: python/py_test.bzl

# buildifier: disable=canonical-repository
load("@@platforms//:absent.bzl", "absent", "absent_repository", "absent_test")

py_binary = absent
py_test = absent_test

def py_library(name, deps = [], **kwargs):
    native.filegroup(name = name, srcs = deps, **kwargs)

PyInfo = provider("Python sources.", fields = ["imports", "transitive_sources"])

pip = module_extension(
    implementation = lambda _ctx: absent_repository(name = "pypi", targets = {name: [name] for name in ["parver", "pulumi"]}),
    tag_classes = {"parse": tag_class({"hub_name": attr.string(), "python_version": attr.string(), "requirements_lock": attr.label()})},
)
