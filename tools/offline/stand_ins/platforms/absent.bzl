"""What a stand-in gives for a target that takes the real rule set: Bazel skips it, and all that depends on it."""

_NEVER = [str(Label(":incompatible"))]

_test = rule(implementation = lambda _ctx: [], test = True)

def absent(name, **_kwargs):
    native.filegroup(name = name, target_compatible_with = _NEVER, visibility = ["//visibility:public"])

def absent_test(name, **_kwargs):
    _test(name = name, target_compatible_with = _NEVER)

def _repository_impl(repository_ctx):
    loaded = 'load("{}", "absent")\n'.format(Label(":absent.bzl"))
    for package, names in repository_ctx.attr.targets.items():
        repository_ctx.file(package + "/BUILD.bazel", loaded + "[absent(name) for name in {}]".format(names))

absent_repository = repository_rule(implementation = _repository_impl, attrs = {"targets": attr.string_list_dict()})
