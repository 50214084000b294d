"""Tells a rule what Pulumi's CLI calls the target platform."""

load("//rules/private/common:platforms.bzl", "PLATFORMS")
load("//rules/private/schema:stamp.bzl", "SettingInfo")

def _impl(ctx):
    return [SettingInfo(value = ctx.attr.value)]

_plugin_platform = rule(implementation = _impl, attrs = {"value": attr.string()})

def declare_plugin_platform(name):
    """Declares a target whose SettingInfo holds a name such as linux-amd64, or is empty.

    Args:
      name: The target's name.
    """
    names = {"//conditions:default": ""}
    for platform, details in PLATFORMS.items():
        native.config_setting(name = "is_" + platform, constraint_values = details.constraints, visibility = ["//visibility:public"])
        names["is_" + platform] = platform.replace("_", "-")
    _plugin_platform(name = name, value = select(names), visibility = ["//visibility:public"])
