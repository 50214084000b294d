"""The binaries that hold Pulumi's generators, and which of them serves a language."""

load(":exec_groups.bzl", "heavy_toolchain")
load(":generator_versions.bzl", "GENERATOR_VERSIONS")

GENERATORS_TYPE = Label("//rules:generators_toolchain_type")

GENERATORS_ATTRS = {
    "version": attr.string(
        doc = """The minor version of Pulumi whose generators and validator to use, such as `"3.280"`. It is the
default of the flag `//rules:pulumi_version`.""",
        mandatory = True,
    ),
}

# The default, and the only version that has these languages.
BASE_VERSION = GENERATOR_VERSIONS[0]
_BASE_LANGUAGES = ["dotnet", "java", "yaml"]

def version_name(version):
    """Returns a version as the names of folders and targets spell it, such as v3_246."""
    return "v" + version.replace(".", "_")

def check_version(version, where):
    """Fails unless the rules have a version of the generators."""
    if version not in GENERATOR_VERSIONS:
        fail("{}: these rules have no generators of version {}; choose one of {}".format(where, repr(version), ", ".join(GENERATOR_VERSIONS)))

def _version_flag_impl(ctx):
    check_version(ctx.build_setting_value, "--{}".format(ctx.label))

version_flag = rule(
    implementation = _version_flag_impl,
    doc = "The flag that chooses the generators.",
    build_setting = config.string(flag = True),
)

def version_setting(version):
    """Returns the condition of a `select` that holds when a version is chosen."""
    return Label("//rules/private:" + version_name(version))

def _generators_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(base = ctx.executable.base, chosen = ctx.executable.chosen)]

generators_toolchain = rule(
    implementation = _generators_toolchain_impl,
    doc = "The rule behind `pulumi_generators_toolchain`.",
    attrs = {
        "base": attr.label(allow_files = True, cfg = "exec", executable = True, mandatory = True),
        "chosen": attr.label(allow_files = True, cfg = "exec", executable = True, mandatory = True),
        "notice": attr.label(doc = "A target whose package has something to say when Bazel loads it."),
    },
)

def pulumi_generators_toolchain(name, binaries, **kwargs):
    """Supplies the built-in generators, for `//rules:generators_toolchain_type`.

    Args:
      name: The target's name.
      binaries: By version, such as `"3.246"`, the label of `//tools/generators/v3_246` built from the
        same commit as the rules. Only 3.246 and the chosen version are needed, and only they are fetched.
      **kwargs: Attributes common to all rules.
    """
    generators_toolchain(
        name = name,
        base = binaries[BASE_VERSION],
        chosen = select(
            {version_setting(version): binary for version, binary in binaries.items()},
            no_match_error = "binaries lacks the version that {} chooses".format(Label("//rules:pulumi_version")),
        ),
        notice = select({
            version_setting(BASE_VERSION): Label("@pulumi_codegen_toolchains//notice"),
            "//conditions:default": None,
        }),
        **kwargs
    )

def add_generator(ctx, args, language = None):
    """Lets a heavy action run a built-in generator.

    Args:
      ctx: The context of a rule that has GENERATORS_TYPE among its toolchains.
      args: The command line.
      language: The language to generate, or None for the validator.

    Returns:
      The binary, for the action's `tools`.
    """
    binary = generator_for(ctx, language)
    args.add("--generator", binary)
    return binary

def generator_for(ctx, language):
    """Returns the binary that `add_generator` would add."""
    toolchain = heavy_toolchain(ctx, GENERATORS_TYPE)
    return toolchain.base if language in _BASE_LANGUAGES else toolchain.chosen
