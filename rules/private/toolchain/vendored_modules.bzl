"""Gives the Go modules that a release archive holds the names that `go_repository` gives them in a checkout."""

def _folder(ctx):
    return ctx.path(Label("//:BUILD.bazel")).dirname.get_child("vendored")

def _vendored_module_impl(repository_ctx):
    for entry in _folder(repository_ctx).get_child(repository_ctx.attr.folder).readdir():
        repository_ctx.symlink(entry, entry.basename)

_vendored_module = repository_rule(implementation = _vendored_module_impl, attrs = {"folder": attr.string()}, local = True)

def _vendored_modules_impl(module_ctx):
    for folder in _folder(module_ctx).readdir():
        _vendored_module(name = folder.basename, folder = folder.basename)
    return module_ctx.extension_metadata(reproducible = True)

vendored_modules = module_extension(implementation = _vendored_modules_impl)
