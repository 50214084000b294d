"""The tool for `bazel run` and tests, where the target platform is not the execution platform.

Where they are the same, the tool of the actions serves, and nothing more is fetched or built.
"""

load("//rules/private/common:platforms.bzl", "PLATFORMS", "platform_setting")

TARGET_TOOL_TYPE = Label("//rules/private/toolchain:target_tool_type")

def _impl(ctx):
    return [platform_common.ToolchainInfo(executable = ctx.executable.tool)]

_target_tool = rule(
    implementation = _impl,
    attrs = {"tool": attr.label(allow_files = True, cfg = "target", executable = True)},
)

# buildifier: disable=unnamed-macro
def declare_target_tools(prebuilt, from_source):
    """Declares a toolchain for each execution platform.

    Args:
      prebuilt: By platform, the label of the released tool.
      from_source: The label of the tool for any other platform.
    """
    tools = {platform_setting(platform): tool for platform, tool in prebuilt.items()} | {"//conditions:default": from_source}
    for platform, details in PLATFORMS.items():
        name = "target_tool_from_" + platform
        _target_tool(name = name + ".tool", tool = select(tools | {platform_setting(platform): None}), tags = ["manual"])
        native.toolchain(name = name, toolchain = name + ".tool", toolchain_type = TARGET_TOOL_TYPE, exec_compatible_with = details.constraints)
