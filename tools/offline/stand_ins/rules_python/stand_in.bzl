"""Runs Python with the interpreter on PATH, and one folder into which its pip has installed the whole lock file."""

# buildifier: disable=canonical-repository
load("@@platforms//:interpreter.bzl", "all_runfiles", "install", "script", "write_interpreter")

PyInfo = provider("Python sources.", fields = ["imports", "transitive_sources"])

def _imports(ctx):
    return depset(transitive = [dep[PyInfo].imports for dep in ctx.attr.deps if PyInfo in dep])

def _library_impl(ctx):
    runfiles = all_runfiles(ctx, ctx.files.srcs, ctx.attr.deps + ctx.attr.data)
    return [DefaultInfo(runfiles = runfiles), PyInfo(imports = _imports(ctx), transitive_sources = depset(ctx.files.srcs))]

def _binary_impl(ctx):
    return script(ctx, ctx.file.main or ctx.files.srcs[0], _library_impl(ctx)[0].default_runfiles, _imports(ctx).to_list())

_ATTRS = {
    "data": attr.label_list(allow_files = True),
    "deps": attr.label_list(),
    "main": attr.label(allow_single_file = True),
    "srcs": attr.label_list(allow_files = True),
}

_py_binary = rule(implementation = _binary_impl, attrs = _ATTRS, executable = True)
_py_library = rule(implementation = _library_impl, attrs = _ATTRS)
_py_test = rule(implementation = _binary_impl, attrs = _ATTRS, test = True)

def _hub_impl(repository_ctx):
    python = install(repository_ctx, ["python3", "-c", "import sys; print(sys.executable)"])
    install(repository_ctx, [python, "-m", "pip", "install", "--quiet", "--no-compile", "--target=site", "-r", repository_ctx.path(repository_ctx.attr.lock)])
    write_interpreter(repository_ctx, python, "PYTHONPATH", "site")
    for line in repository_ctx.read(repository_ctx.attr.lock).splitlines():
        if "==" in line and not line.startswith("#"):
            name = line.partition("==")[0].lower().replace("-", "_")
            repository_ctx.file(name + "/BUILD.bazel", 'filegroup(name = "{}", data = ["//:interpreter"], visibility = ["//visibility:public"])'.format(name))

_hub = repository_rule(implementation = _hub_impl, attrs = {"lock": attr.label()})

def _pip_impl(module_ctx):
    for tag in module_ctx.modules[0].tags.parse:
        _hub(name = tag.hub_name, lock = tag.requirements_lock)

_pip = module_extension(
    implementation = _pip_impl,
    tag_classes = {"parse": tag_class({"hub_name": attr.string(), "python_version": attr.string(), "requirements_lock": attr.label()})},
)

RULES = struct(PyInfo = PyInfo, pip = _pip, py_binary = _py_binary, py_library = _py_library, py_test = _py_test)
