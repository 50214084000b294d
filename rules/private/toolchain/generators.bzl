"""The binary that holds Pulumi's generators, and the guard on their version."""

load("//rules/private/common:exec_groups.bzl", "heavy_toolchain")
load(":pulumi_version.bzl", "PULUMI_VERSION")

GENERATORS_TYPE = Label("//rules:generators_toolchain_type")

GENERATORS_ATTRS = {
    "version": attr.string(
        doc = """The minor version of Pulumi that the workspace expects, such as `"3.280"`.""",
        mandatory = True,
    ),
}

def check_version(version, where):
    """Fails unless the rules have that version of the generators.

    Args:
      version: What the workspace asks for.
      where: The place where it does, for the message.
    """
    if version != PULUMI_VERSION:
        fail(('{} asks for the generators of Pulumi {}, and these rules have those of "{}". ' +
              'Follow the upgrade step under "Generators" in their CHANGELOG.md, and then remove that setting or give it the new version.')
            .format(where, repr(version), PULUMI_VERSION))

def _version_flag_impl(ctx):
    check_version(ctx.build_setting_value, "--@rules_pulumi_codegen//rules:" + ctx.label.name)

version_flag = rule(
    implementation = _version_flag_impl,
    doc = "The flag that guards the generators' version.",
    build_setting = config.string(flag = True),
)

def _generators_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(generator = ctx.executable.binary)]

pulumi_generators_toolchain = rule(
    implementation = _generators_toolchain_impl,
    doc = "Supplies the built-in generators, for `//rules:generators_toolchain_type`.",
    attrs = {
        "binary": attr.label(
            doc = "`//tools/cmd/generator`, built from the same commit as the rules: its protocol is private.",
            allow_files = True,
            cfg = "exec",
            executable = True,
            mandatory = True,
        ),
        # Bazel checks a flag's value only if something depends on it.
        "_version_flag": attr.label(default = Label("//rules:pulumi_version")),
    },
)

def add_generator(ctx, args):
    """Lets a heavy action run the built-in generators.

    Args:
      ctx: The context of a rule that has GENERATORS_TYPE among its toolchains.
      args: The command line.

    Returns:
      The binary, for the action's `tools`.
    """
    binary = generator_binary(ctx)
    args.add("--generator", binary)
    return binary

def generator_binary(ctx):
    """Returns the binary that `add_generator` would add."""
    return heavy_toolchain(ctx, GENERATORS_TYPE).generator
