"""Declares the Go modules that the tool is built from."""

load("@bazel_gazelle//:deps.bzl", "go_repository")
load(":go_modules.bzl", "DEV_MODULES", "PATCHES", "TOOL_MODULES")

# The Gazelle extension brings these into users' Gazelle, where another extension may bring
# their own copy. Two copies link only under different names.
_LINKED_INTO_GAZELLE = [
    "github.com/agext/levenshtein",
    "github.com/apparentlymart/go-textseg/v15",
    "github.com/hashicorp/hcl/v2",
    "github.com/mitchellh/go-wordwrap",
    "github.com/zclconf/go-cty",
    "golang.org/x/text",
    "gopkg.in/yaml.v3",
]

# testify brings this into the extension's test, beside Gazelle's own copy.
_RENAMED = _LINKED_INTO_GAZELLE + ["github.com/pmezard/go-difflib"]

# Nobody debugs these, and it shortens a build from source.
_NO_DEBUG_INFO = "gazelle:go_gc_goopts -dwarf=false"

# Gazelle writes a module's BUILD files before the patches apply, so it sees an import that one of them removes.
_REMOVED_IMPORT = ("gazelle:resolve go github.com/pulumi/pulumi/sdk/v3/go/common/util/maputil " +
                   "@pulumi_codegen_com_github_pulumi_pulumi_sdk_v3//go/common/util/contract")

def _directives(path):
    directives = [_NO_DEBUG_INFO]
    if path in _RENAMED:
        directives.append("gazelle:importmap_prefix rules_pulumi_codegen/vendor/" + path)
    if path.startswith("github.com/pulumi/pulumi-dotnet/"):
        directives.append(_REMOVED_IMPORT)
    return directives

def _declare(modules):
    for name, (path, version, checksum) in modules.items():
        go_repository(
            name = name,
            build_config = Label(":go_modules.config"),
            build_directives = _directives(path),
            build_external = "static",
            build_file_generation = "clean",
            build_file_proto_mode = "disable_global",
            build_naming_convention = "import",
            importpath = path,
            patch_args = ["-p1"],
            patches = [Label(patch) for patch in PATCHES.get(name, [])],
            sum = checksum,
            version = version,
        )

def go_repositories():
    """Declares the modules of the tool and of the generator. Bazel fetches only those that it builds."""
    _declare(TOOL_MODULES)

def _go_modules_impl(module_ctx):
    go_repositories()
    if module_ctx.modules[0].is_root:
        _declare(DEV_MODULES)
    return module_ctx.extension_metadata(reproducible = True)

go_modules = module_extension(implementation = _go_modules_impl)
