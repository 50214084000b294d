"""Stand-in for apple_support: there is no Xcode, but rules_go asks it for the oldest macOS."""

# path: xcode/xcode_config.bzl

def _impl(_ctx):
    # What Bazel assumes for macOS when it finds no Xcode.
    versions = {
        "{}_{}_version".format(system, kind): "10.11"
        for system in ["ios", "macos", "tvos", "visionos", "watchos"]
        for kind in ["minimum_os", "sdk"]
    }
    return apple_common.XcodeVersionConfig(
        availability = "unknown",
        include_xcode_execution_info = False,
        xcode_version = None,
        xcode_version_flag = None,
        **versions
    )

xcode_config = rule(implementation = _impl)
