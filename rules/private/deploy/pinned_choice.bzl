"""Chooses a pinned program's repository by the target platform.

A `select` of labels would do the same, but `bazel query` follows every branch of one, and so would download all six.
Here the choice is a string, which a transition turns into a dependency only once the target is configured.
"""

load("//rules/private/common:platforms.bzl", "PLATFORMS", "platform_setting")
load("//rules/private/common:providers.bzl", "PinnedInfo")

_CHOSEN = "//rules/private/deploy:chosen_pin"

def _choose_impl(_settings, attr):
    return {_CHOSEN: attr.chosen}

_choose = transition(implementation = _choose_impl, inputs = [], outputs = [_CHOSEN])

def _impl(ctx):
    pinned = ctx.attr._chosen[0]
    return [DefaultInfo(files = pinned[DefaultInfo].files), pinned[PinnedInfo]]

_pinned_choice = rule(
    implementation = _impl,
    doc = "Stands for one platform's `pinned` target.",
    attrs = {
        "chosen": attr.string(doc = "That target's label."),
        "pin": attr.string(doc = "What is pinned, so that a tool which compares the results of queries sees an upgrade."),
        "_chosen": attr.label(default = _CHOSEN, cfg = _choose),
    },
)

def pinned_choice(name, repositories, pin):
    """Declares a target that stands for the target platform's program.

    Args:
      name: The target's name.
      repositories: The start of the names of the repositories, each of which ends in a platform.
      pin: The version and the checksums, as text.
    """
    _pinned_choice(
        name = name,
        chosen = select(
            {platform_setting(platform): str(native.package_relative_label("@{}_{}//:pinned".format(repositories, platform))) for platform in PLATFORMS},
            no_match_error = "{} has no binary for this platform, which is none of {}".format(name, ", ".join(PLATFORMS)),
        ),
        pin = pin,
        visibility = ["//visibility:public"],
    )
