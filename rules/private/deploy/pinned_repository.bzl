"""Fetches Pulumi's CLI or a published plugin. Bazel downloads only the target platform's."""

load("//rules/private/common:fetch.bzl", "reproducible")
load("//rules/private/common:platforms.bzl", "PLATFORMS", "platform_setting")

_CLI_URL = "https://github.com/pulumi/pulumi/releases/download/v{version}/pulumi-v{version}-{os}-{arch}.{extension}"
_PLUGIN_URL = "https://github.com/pulumi/pulumi-{plugin}/releases/download/v{version}/pulumi-resource-{plugin}-v{version}-{os}-{arch}.tar.gz"

_COMMON_ATTRS = {
    "integrity": attr.string_dict(
        doc = "The archive's integrity by platform, such as `linux_amd64`. For one that is missing, the build fails and prints it.",
    ),
    "version": attr.string(doc = "The version, such as `3.280.0`.", mandatory = True),
}

CLI_ATTRS = _COMMON_ATTRS | {
    "urls": attr.string_list(
        doc = """Where to download the archive, in place of Pulumi's releases on GitHub. `{version}`, `{os}`,
`{arch}` (`x64` or `arm64`) and `{extension}` (`tar.gz` or `zip`) are filled in.""",
    ),
}

PLUGIN_ATTRS = _COMMON_ATTRS | {
    "plugin": attr.string(doc = "The plugin's name, such as `random`.", mandatory = True),
    "urls": attr.string_list(
        doc = """Where to download the archive, in place of the releases of `pulumi/pulumi-<plugin>` on GitHub.
`{plugin}`, `{version}`, `{os}` and `{arch}` (`amd64` or `arm64`) are filled in.""",
    ),
}

_BUILD = """\
load({pinned_bzl}, "pinned")

pinned(
    name = "pinned",
    srcs = glob(["files/**"]),
    executable = {executable},
    plugin = {plugin},
    version = {version},
    visibility = ["//visibility:public"],
)
"""

def _archive_impl(repository_ctx):
    attrs = repository_ctx.attr
    tag = "pulumi.plugin " + attrs.plugin if attrs.plugin else "pulumi.cli"
    for platform in attrs.integrity:
        if platform not in PLATFORMS:
            fail("{}: the keys of integrity are {}, not {}".format(tag, ", ".join(PLATFORMS), repr(platform)))
    os, arch = attrs.platform.split("_")
    version = attrs.version.removeprefix("v")
    fields = {
        "{arch}": arch if attrs.plugin else arch.replace("amd64", "x64"),
        "{extension}": "zip" if os == "windows" and not attrs.plugin else "tar.gz",
        "{os}": os,
        "{plugin}": attrs.plugin,
        "{version}": version,
    }
    urls = attrs.urls or [_PLUGIN_URL if attrs.plugin else _CLI_URL]
    for field, value in fields.items():
        urls = [url.replace(field, value) for url in urls]

    # With canonical_id, a new version beside an old checksum fails rather than finds the old archive in the cache.
    integrity = attrs.integrity.get(attrs.platform, "")
    fetched = repository_ctx.download_and_extract(urls, "files", integrity = integrity, type = fields["{extension}"], canonical_id = " ".join(urls))
    if not integrity:
        fail('{} is not pinned for this platform. If you trust {}, add to its integrity: "{}": "{}"'.format(tag, urls[0], attrs.platform, fetched.integrity))

    names = ["pulumi-resource-" + attrs.plugin] if attrs.plugin else ["pulumi/bin/pulumi", "pulumi/pulumi"]
    paths = ["files/" + name + PLATFORMS[attrs.platform].executable_suffix for name in names]
    found = [path for path in paths if repository_ctx.path(path).exists]
    if not found:
        fail("{}: {} has no executable {}".format(tag, urls[0], names[-1]))
    repository_ctx.file("BUILD.bazel", _BUILD.format(
        executable = repr(found[0]),
        pinned_bzl = repr(str(Label(":pinned.bzl"))),
        plugin = repr(attrs.plugin),
        version = repr(version),
    ))
    return reproducible(repository_ctx)

_archive_repository = repository_rule(
    implementation = _archive_impl,
    attrs = CLI_ATTRS | {"platform": attr.string(mandatory = True), "plugin": attr.string()},
)

def declare_pinned(name, target, attrs):
    """Declares a repository for each platform.

    Args:
      name: The start of their names.
      target: The name of a target that stands for the target platform's.
      attrs: Those of CLI_ATTRS or PLUGIN_ATTRS, as a dict.

    Returns:
      The BUILD file that declares that target.
    """
    choices = {}
    for platform in PLATFORMS:
        _archive_repository(name = "{}_{}".format(name, platform), platform = platform, **attrs)
        choices[str(platform_setting(platform))] = "@{}_{}//:pinned".format(name, platform)
    return 'alias(name = {}, actual = select({}), visibility = ["//visibility:public"])\n'.format(repr(target), repr(choices))

def _hub_impl(repository_ctx):
    repository_ctx.file("BUILD.bazel", repository_ctx.attr.build_file)

_hub_repository = repository_rule(implementation = _hub_impl, attrs = {"build_file": attr.string(mandatory = True)})

def plugin_repository(name, **kwargs):
    """Declares `@<name>`, given the values of PLUGIN_ATTRS."""
    if not kwargs.get("plugin"):
        fail("{}: plugin must be the plugin's name, such as \"random\"".format(name))
    _hub_repository(name = name, build_file = declare_pinned("pulumi_codegen_" + name, name, kwargs))
