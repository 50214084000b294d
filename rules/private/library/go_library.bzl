"""pulumi_go_library: a go_library for each package of a generated Go SDK."""

load("@io_bazel_rules_go//go:def.bzl", "go_library")
load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:attributes.bzl", "for_helper", "for_other_rule_set")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load("//rules/private/common:providers.bzl", "LibraryInfo", "SdkPartsInfo")

# What every package may import without saying so. The core SDK's config package is
# not here: it needs a module that the go.mod of a program without it lacks.
#
# The labels are strings, so they resolve in the caller's repository.
_CORE_DEPS = {
    "github.com/blang/semver": "@com_github_blang_semver//:semver",
    "github.com/pulumi/pulumi/sdk/v3/go/pulumi": "@com_github_pulumi_pulumi_sdk_v3//go/pulumi",
    "github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals": "@com_github_pulumi_pulumi_sdk_v3//go/pulumi/internals",
    "github.com/pulumi/pulumi/sdk/v3/go/pulumix": "@com_github_pulumi_pulumi_sdk_v3//go/pulumix",
    "github.com/pulumi/pulumi/sdk/v3/proto/go": "@com_github_pulumi_pulumi_sdk_v3//proto/go",
}

def _below(base, package):
    return base if package == "." else base + "/" + package

def _go_packages_impl(ctx):
    description = ctx.attr.sources[SdkPartsInfo].description
    args = new_args(ctx, "go-packages")
    args.add("--description", description)
    args.add("--label", ctx.attr.library)
    args.add_all("--sources", [ctx.file.sources], expand_directories = False)
    args.add("--importpath", ctx.attr.importpath)
    args.add_all(_CORE_DEPS.keys(), before_each = "--implicit")
    directories = {}
    for package, imports in ctx.attr.packages.items():
        # go_library takes a directory as a source if it is named like one.
        directories[package] = ctx.actions.declare_directory(_below(ctx.label.name, package) + ".go")
        args.add_all([package, directories[package]], before_each = "--package", expand_directories = False)
        for imported in imports:
            if imported not in ctx.attr.packages and imported not in ctx.attr.deps and imported not in _CORE_DEPS:
                fail("{}: the package {} imports {}, which is a key of neither packages nor deps. Run Gazelle, or add its library to deps.".format(
                    ctx.attr.library,
                    repr(package),
                    repr(imported),
                ))
            args.add_all([package, imported], before_each = "--import")
    run_tool(
        ctx,
        mnemonic = "PulumiGoPackages",
        progress_message = "Cutting the Go SDK into packages for %{label}",
        args = args,
        inputs = [ctx.file.sources, description],
        outputs = directories.values(),
        memory_mb = HEAVY_MB,
    )
    return [
        DefaultInfo(files = depset(directories.values())),
        LibraryInfo(descriptions = depset([description]), packs = []),
        OutputGroupInfo(**{_below("package", package): [directory] for package, directory in directories.items()}),
    ]

_go_packages = rule(
    implementation = _go_packages_impl,
    doc = "Checks the declared packages against the SDK, and gives each one's sources as an output group.",
    attrs = {
        "deps": attr.string_list(doc = "The import paths that have a library."),
        "importpath": attr.string(doc = "The declared import path."),
        "library": attr.string(doc = "The pulumi_go_library's label, for error messages."),
        "packages": attr.string_list_dict(doc = "The declared packages and their imports."),
        "sources": attr.label(doc = "The directory of the Go SDK.", allow_single_file = True, providers = [SdkPartsInfo]),
    } | GENERATE_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)

def pulumi_go_library(name, sdk, importpath = "", packages = {}, deps = {}, **kwargs):
    """Declares a `go_library` for each package of a generated Go SDK.

    The root package is `:<name>`, and the one in the directory `storage` is
    `:<name>/storage`. Gazelle writes `importpath`, `packages` and `deps`. When
    either of the first two is missing or stale, the build fails and prints both.

    The libraries use your own core SDK, as `@com_github_pulumi_pulumi_sdk_v3`,
    and `@com_github_blang_semver`.

    Args:
      name: The name of the root package's library.
      sdk: A `pulumi_sdk` with `go` among its languages.
      importpath: The import path of the root package.
      packages: Maps each package's directory, `"."` for the root, to what it imports:
        directories of this SDK, and import paths. The standard library is not listed,
        nor is the core SDK, apart from its `config` package.
      deps: Maps each import path in `packages` to its library. An entry for a
        package of the core SDK replaces the usual label.
      **kwargs: Attributes for every `go_library`, such as `visibility` and `tags`.
    """
    label = native.package_relative_label(name)
    sdk = native.package_relative_label(sdk)
    packages = {".": []} | packages

    _go_packages(
        name = name + ".srcs",
        deps = deps.keys(),
        importpath = importpath,
        library = "//{}:{}".format(label.package, name),
        packages = packages,
        # Not the SDK itself, which would bring the toolchains of its other languages.
        sources = sdk.same_package_label(sdk.name + ".go"),
        **for_helper(kwargs)
    )
    for package, imports in packages.items():
        libraries = {path: deps.get(path, usual) for path, usual in _CORE_DEPS.items()}
        for imported in imports:
            if imported in packages:
                libraries[imported] = ":" + _below(name, imported)
            elif imported in deps:
                libraries[imported] = deps[imported]
        native.filegroup(
            name = _below(name + ".package", package),
            srcs = [name + ".srcs"],
            output_group = _below("package", package),
            **for_helper(kwargs, actions = False)
        )
        go_library(
            name = _below(name, package),
            srcs = [_below(name + ".package", package)],
            importpath = _below(importpath or name, package),
            deps = {library: None for library in libraries.values()}.keys(),
            **for_other_rule_set(kwargs)
        )
