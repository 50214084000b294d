"""pulumi_plugin: a provider's executable for each platform, as Pulumi's CLI downloads it."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB", "PACK_ATTRS", "exec_groups")
load("//rules/private/common:platforms.bzl", "PLATFORMS")
load("//rules/private/common:providers.bzl", "PluginInfo", "SchemaInputsInfo")
load("//rules/private/common:sources.bzl", "add_user_files")
load("//rules/private/schema:stamp.bzl", "SettingInfo")

def _each_platform_impl(_settings, attr):
    return {str(platform): {"//command_line_option:platforms": [platform]} for platform in attr.platforms}

_each_platform = transition(implementation = _each_platform_impl, inputs = [], outputs = ["//command_line_option:platforms"])

def _archive(ctx, package, platform, binary):
    executable = binary[DefaultInfo].files_to_run.executable
    if not executable:
        fail("binary must be an executable or one file, and {} is neither".format(binary.label))
    archive = ctx.actions.declare_file("{}.archives/{}.tar.gz".format(ctx.label.name, platform))
    args = new_args(ctx, "plugin-archive")
    args.add("--package", package)
    args.add("--platform", platform)
    args.add("--binary", executable)
    args.add("--out", archive)
    extra = add_user_files(args, "--extra", ctx.attr.extra_files.items())
    run_tool(
        ctx,
        mnemonic = "PulumiPluginArchive",
        progress_message = "Archiving %{label} for " + platform,
        args = args,
        inputs = [package, executable] + extra,
        outputs = [archive],
        memory_mb = HEAVY_MB,
    )
    return archive

def _impl(ctx):
    package = ctx.attr.schema[SchemaInputsInfo].package
    archives = {}
    for label, binary in ctx.split_attr.binary.items():
        platform = ctx.split_attr._platform[label][SettingInfo].value
        if not platform:
            fail("Pulumi does not run on {}: a platform must be Linux, macOS or Windows, on x86_64 or aarch64".format(label))
        if platform in archives:
            fail("platforms has {} twice, the second time as {}".format(platform, label))
        archives[platform] = _archive(ctx, package, platform, binary)

    directory = ctx.actions.declare_directory(ctx.label.name)
    args = new_args(ctx, "plugin")
    args.add("--package", package)
    for platform, archive in archives.items():
        args.add_all([platform, archive], before_each = "--archive")
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = "PulumiPlugin",
        progress_message = "Gathering the archives of %{label}",
        args = args,
        inputs = [package] + archives.values(),
        outputs = [directory],
        memory_mb = HEAVY_MB,
    )
    return [DefaultInfo(files = depset([directory])), PluginInfo(archives = archives, directory = directory, package = package)]

pulumi_plugin = rule(
    implementation = _impl,
    doc = """Builds a provider for each platform, and archives it as Pulumi's CLI downloads it.

Its output is a directory with `pulumi-resource-<name>-v<version>-<os>-<arch>.tar.gz` for each platform, and
`pulumi-<name>_<version>_checksums.txt`.""",
    attrs = {
        "binary": attr.label(
            doc = "The provider: a native executable that needs no runfiles, such as a `go_binary`. It is built once for each platform.",
            allow_files = True,
            cfg = _each_platform,
            mandatory = True,
        ),
        "extra_files": attr.label_keyed_string_dict(
            doc = "Files for every archive, such as a licence, as `{label: destination}`. Scripts and executables get the run bit.",
            allow_files = True,
        ),
        "platforms": attr.label_list(
            doc = "Linux, macOS or Windows platforms, on x86_64 or aarch64. The default is the six in `//rules/platforms`, such as `:darwin_arm64`.",
            allow_empty = False,
            default = ["//rules/platforms:" + name for name in PLATFORMS],
            providers = [platform_common.PlatformInfo],
        ),
        "schema": attr.label(doc = "The `pulumi_schema` that gives the plugin's name and version.", mandatory = True, providers = [SchemaInputsInfo]),
        "_platform": attr.label(default = "//rules/private/release:plugin_platform", cfg = _each_platform),
    } | PACK_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)
