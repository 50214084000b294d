"""Fetches Pulumi's CLI or a published plugin. Bazel downloads only the target platform's."""

load("//rules/private/common:fetch.bzl", "reproducible")
load("//rules/private/common:platforms.bzl", "PLATFORMS")

_CLI_URL = "https://github.com/pulumi/pulumi/releases/download/v{version}/pulumi-v{version}-{os}-{arch}.{extension}"
_PLUGIN_URLS = {
    "converter": "https://github.com/pulumi/pulumi-converter-{plugin}/releases/download/v{version}/pulumi-converter-{plugin}-v{version}-{os}-{arch}.tar.gz",
    "resource": "https://github.com/pulumi/pulumi-{plugin}/releases/download/v{version}/pulumi-resource-{plugin}-v{version}-{os}-{arch}.tar.gz",
}

INTEGRITY_ATTR = attr.string_dict(
    doc = "The archive's integrity by platform, such as `linux_amd64`. If a platform is missing, the build fails and prints the value to add.",
)

_COMMON_ATTRS = {
    "integrity": INTEGRITY_ATTR,
    "version": attr.string(doc = "The version, such as `3.280.0`.", mandatory = True),
}

CLI_ATTRS = _COMMON_ATTRS | {
    "urls": attr.string_list(
        doc = """Where to download the archive, in place of Pulumi's releases on GitHub. `{version}`, `{os}`,
`{arch}` (`x64` or `arm64`) and `{extension}` (`tar.gz` or `zip`) are filled in.""",
    ),
}

PLUGIN_ATTRS = _COMMON_ATTRS | {
    "kind": attr.string(doc = "`resource` for a provider, or `converter` for the Terraform converter that a `pulumi_tfgen` takes.", default = "resource", values = _PLUGIN_URLS.keys()),
    "plugin": attr.string(doc = "The plugin's name, such as `random`.", mandatory = True),
    "urls": attr.string_list(
        doc = """Where to download the archive, in place of the releases of `pulumi/pulumi-<plugin>` or `pulumi/pulumi-converter-<plugin>` on GitHub.
`{plugin}`, `{version}`, `{os}` and `{arch}` (`amd64` or `arm64`) are filled in.""",
    ),
}

_BUILD = """\
load({pinned_bzl}, "pinned")

pinned(
    name = "pinned",
    srcs = glob(["files/**"]),
    executable = {executable},
    kind = {kind},
    label = {label},
    program = {name},
    version = {version},
    visibility = ["//visibility:public"],
)
"""

def write_pinned(repository_ctx, executable, kind, name, tag, version):
    """Writes the BUILD file of a repository that has a program in `files`. `tag` is the name of the repository that users see."""
    repository_ctx.file("BUILD.bazel", _BUILD.format(
        executable = repr(executable),
        kind = repr(kind),
        label = repr("@" + tag if tag else "pulumi.cli"),
        name = repr(name),
        pinned_bzl = repr(str(Label(":pinned.bzl"))),
        version = repr(version),
    ))

def check_integrity(integrity, who):
    """Fails unless the keys of an `integrity` are platforms.

    Args:
      integrity: The attribute's value.
      who: What the message starts with.
    """
    for platform in integrity:
        if platform not in PLATFORMS:
            fail("{}: the keys of integrity are {}, not {}".format(who, ", ".join(PLATFORMS), repr(platform)))
        if integrity[platform].startswith(("h1:", "zh:")):
            fail("{}: integrity has a checksum from a .terraform.lock.hcl; give that file as lock_file instead".format(who))

def fill_in(urls, platform, **fields):
    """Fills in the placeholders of some URLs.

    Args:
      urls: A list.
      platform: A name such as linux_amd64, which gives `{os}` and `{arch}`.
      **fields: The other values, and any that replace those two.

    Returns:
      A list.
    """
    os, arch = platform.split("_")
    for field, value in ({"arch": arch, "os": os} | fields).items():
        urls = [url.replace("{" + field + "}", value) for url in urls]
    return urls

def _archive_impl(repository_ctx):
    attrs = repository_ctx.attr
    tag = "pulumi.plugin @" + attrs.tag if attrs.plugin else "pulumi.cli"
    check_integrity(attrs.integrity, tag)
    version = attrs.version.removeprefix("v")
    fields = {"extension": "tar.gz", "plugin": attrs.plugin, "version": version}
    if not attrs.plugin:
        os, arch = attrs.platform.split("_")
        fields |= {"arch": arch.replace("amd64", "x64"), "extension": "zip" if os == "windows" else "tar.gz"}
    urls = fill_in(attrs.urls or [_PLUGIN_URLS[attrs.kind] if attrs.plugin else _CLI_URL], attrs.platform, **fields)

    # With canonical_id, a new version beside an old checksum fails rather than finds the old archive in the cache.
    integrity = attrs.integrity.get(attrs.platform, "")
    fetched = repository_ctx.download_and_extract(urls, "files", integrity = integrity, type = fields["extension"], canonical_id = " ".join(urls))
    if not integrity:
        fail('{} is not pinned for this platform. If you trust {}, add to its integrity: "{}": "{}"'.format(tag, urls[0], attrs.platform, fetched.integrity))

    names = ["pulumi-{}-{}".format(attrs.kind, attrs.plugin)] if attrs.plugin else ["pulumi/bin/pulumi", "pulumi/pulumi"]
    paths = ["files/" + name + PLATFORMS[attrs.platform].executable_suffix for name in names]
    found = [path for path in paths if repository_ctx.path(path).exists]
    if not found:
        is_converter = repository_ctx.path(paths[0].replace("-resource-", "-converter-")).exists
        fail("{}: {} has no executable {}{}".format(tag, urls[0], names[-1], '; set kind = "converter"' if is_converter else ""))
    write_pinned(repository_ctx, found[0], kind = attrs.kind if attrs.plugin else "cli", name = attrs.plugin, tag = attrs.tag, version = version)
    return reproducible(repository_ctx)

_archive_repository = repository_rule(
    implementation = _archive_impl,
    attrs = CLI_ATTRS | {"kind": PLUGIN_ATTRS["kind"], "platform": attr.string(mandatory = True), "plugin": attr.string(), "tag": attr.string()},
)

def choice_by_platform(name, target, pinned):
    """Returns a BUILD file whose `target` stands for the target platform's program, among the repositories `<name>_<platform>`."""
    return 'load({}, "pinned_choice")\n\npinned_choice({}, {}, {})\n'.format(repr(str(Label(":pinned_choice.bzl"))), repr(target), repr(name), repr(json.encode(pinned)))

def declare_pinned(name, target, attrs):
    """Declares a repository for each platform.

    Args:
      name: The start of their names.
      target: The name of a target that stands for the target platform's.
      attrs: Those of CLI_ATTRS or PLUGIN_ATTRS, as a dict.

    Returns:
      The BUILD file that declares that target.
    """
    for platform in PLATFORMS:
        _archive_repository(name = "{}_{}".format(name, platform), platform = platform, **attrs)
    return choice_by_platform(name, target, {key: attrs.get(key) for key in ["integrity", "plugin", "version"]})

def _hub_impl(repository_ctx):
    repository_ctx.file("BUILD.bazel", repository_ctx.attr.build_file)

_hub_repository = repository_rule(implementation = _hub_impl, attrs = {"build_file": attr.string(mandatory = True)})

def plugin_repository(name, **kwargs):
    """Declares `@<name>`, given the values of PLUGIN_ATTRS."""
    if not kwargs.get("plugin"):
        fail("{}: plugin must be the plugin's name, such as \"random\"".format(name))
    _hub_repository(name = name, build_file = declare_pinned("pulumi_codegen_" + name, name, kwargs | {"tag": name}))
