"""Declares the Go modules that the tool is built from."""

load("@bazel_gazelle//:deps.bzl", "go_repository")
load(":go_modules.bzl", "DEV_MODULES", "PATCHES", "PULUMI_MODULES", "TOOL_MODULES")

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

def _declare(modules, config = "go_modules.config"):
    for name, (path, version, checksum) in modules.items():
        go_repository(
            name = name,
            build_config = Label(":" + config),
            build_directives = [_NO_DEBUG_INFO] + (["gazelle:importmap_prefix rules_pulumi_codegen/vendor/" + path] if path in _RENAMED else []),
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
    """Declares the modules of the tool and of all generators. Bazel fetches only those that it builds."""
    _declare(TOOL_MODULES)
    for name, modules in PULUMI_MODULES.items():
        _declare(modules, "go_modules_{}.config".format(name))

def _go_modules_impl(module_ctx):
    go_repositories()
    if module_ctx.modules[0].is_root:
        _declare(DEV_MODULES)
    return module_ctx.extension_metadata(reproducible = True)

go_modules = module_extension(implementation = _go_modules_impl)
