"""Reaches a workspace's own copy of a rule set, without depending on it.

A `bazel_dep` would fetch the rule set and raise its version for everybody, and Bzlmod has no optional
one that can be loaded. So each repository here has the name of a peer, and forwards the few things that
these rules use to the module of that name. Bazel looks for the module only when one of them is loaded.
"""

def _peer(repository, symbols = {}, targets = []):
    return struct(repository = repository, symbols = symbols, targets = targets)

_GAZELLE_PACKAGES = ["config", "label", "language", "language/go", "pathtools", "repo", "resolve", "rule", "walk"]

# A `+` stands for the separator in canonical names. Only a release archive uses the last three.
_PEERS = {
    "aspect_rules_js": _peer("aspect_rules_js+", symbols = {"js:defs": ["js_binary"], "js:providers": ["JsInfo"], "npm:providers": ["NpmPackageInfo"]}),
    "bazel_gazelle": _peer("gazelle+", targets = [package + ":go_default_library" for package in _GAZELLE_PACKAGES]),
    "com_github_bazelbuild_buildtools": _peer("gazelle++go_deps+com_github_bazelbuild_buildtools", targets = ["build:build"]),
    "io_bazel_rules_go": _peer("rules_go+", symbols = {"go:def": ["go_binary", "go_library", "go_test"]}),
}

_ALIAS = 'alias(name = "{name}", actual = "{peer}//{package}:{name}", visibility = ["//visibility:public"])\n'

_BZL_LIBRARY = """\
load("@bazel_skylib//:bzl_library.bzl", "bzl_library")

bzl_library(name = "{name}", srcs = ["{name}.bzl"], deps = ["{peer}//{package}:{name}"], visibility = ["//visibility:public"])
"""

def _forwarding_repository_impl(repository_ctx):
    for name, content in repository_ctx.attr.files.items():
        repository_ctx.file(name, content, executable = False)

_forwarding_repository = repository_rule(implementation = _forwarding_repository_impl, attrs = {"files": attr.string_dict()})

def _files(peer, repository):
    files = {}
    for label, symbols in peer.symbols.items():
        package, name = label.split(":")
        loads = ['load("{0}//{1}.bzl", _{2} = "{2}")\n'.format(repository, label, symbol) for symbol in symbols]
        files["{}/{}.bzl".format(package, name)] = "".join(loads + ["{0} = _{0}\n".format(symbol) for symbol in symbols])
        files[package + "/BUILD.bazel"] = _BZL_LIBRARY.format(name = name, package = package, peer = repository)
    for label in peer.targets:
        package, name = label.split(":")
        files[package + "/BUILD.bazel"] = _ALIAS.format(name = name, package = package, peer = repository)
    return files

def _peer_modules_impl(module_ctx):
    # `~` in Bazel 7, and `+` since.
    separator = Label("@pulumi_codegen_toolchains").repo_name.removesuffix("pulumi_codegen_toolchains")[-1]
    for name, peer in _PEERS.items():
        # buildifier: disable=canonical-repository
        _forwarding_repository(name = name, files = _files(peer, "@@" + peer.repository.replace("+", separator)))
    return module_ctx.extension_metadata(reproducible = True)

peer_modules = module_extension(implementation = _peer_modules_impl)
