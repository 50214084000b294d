"""The platforms that the toolchains run on."""

def _platform(os, cpu, npm):
    return struct(
        constraints = [Label("@platforms//os:" + os), Label("@platforms//cpu:" + cpu)],
        executable_suffix = ".exe" if os == "windows" else "",
        npm = npm,
    )

# By Go's name for each.
PLATFORMS = {
    "darwin_amd64": _platform("macos", "x86_64", "darwin-x64"),
    "darwin_arm64": _platform("macos", "aarch64", "darwin-arm64"),
    "linux_amd64": _platform("linux", "x86_64", "linux-x64"),
    "linux_arm64": _platform("linux", "aarch64", "linux-arm64"),
    "windows_amd64": _platform("windows", "x86_64", "win32-x64"),
    "windows_arm64": _platform("windows", "aarch64", "win32-arm64"),
}

def platform_setting(platform):
    """Returns the condition of a `select` that holds when one of PLATFORMS is the target."""
    return Label("//rules/private/release:is_" + platform)
