"""pulumi_plugin: a provider's executable for each platform, as Pulumi's CLI downloads it."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "add_packs")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB", "PACK_ATTRS", "exec_groups")
load("//rules/private/common:platforms.bzl", "PLATFORMS")
load("//rules/private/common:providers.bzl", "ComponentInfo", "PluginInfo", "SchemaInputsInfo")
load("//rules/private/common:sources.bzl", "add_user_files")
load("//rules/private/schema:stamp.bzl", "SettingInfo")
load(":cgo.bzl", "CgoInfo", "cgo_libraries")
load(":each_platform.bzl", "EACH_PLATFORM")

def _component_archive(ctx, package, component):
    archive = ctx.actions.declare_file(ctx.label.name + ".archives/any.tar.gz")
    args = new_args(ctx, "component-archive")
    args.add("--language", component.language)
    args.add("--package", package)
    args.add_all("--folder", [component.folder], expand_directories = False)
    args.add_all([packed.description for packed in component.packs.to_list()], before_each = "--local")
    args.add("--out", archive)
    inputs = add_packs(args, "--pack", [component.packs]) + add_user_files(args, "--extra", ctx.attr.extra_files.items())
    run_tool(
        ctx,
        mnemonic = "PulumiPluginArchive",
        progress_message = "Archiving %{label}",
        args = args,
        inputs = [package, component.folder] + inputs,
        outputs = [archive],
        memory_mb = HEAVY_MB,
    )
    return archive

def _archive(ctx, package, platform, binary):
    executable = binary[DefaultInfo].files_to_run.executable
    if not executable:
        fail("binary must be an executable or one file, and {} is neither".format(binary.label))
    archive = ctx.actions.declare_file("{}.archives/{}.tar.gz".format(ctx.label.name, platform))
    args = new_args(ctx, "plugin-archive")
    args.add("--package", package)
    args.add("--platform", platform)
    args.add("--binary", executable)
    args.add_all(binary[CgoInfo].libraries if CgoInfo in binary else [], before_each = "--cgo-library")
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
    first = ctx.split_attr.binary.values()[0]
    component = first[ComponentInfo] if ComponentInfo in first else None
    for_all = _component_archive(ctx, package, component) if component else None
    archives = {}

    # A component is one target for all platforms, and Bazel then lists it under only one.
    for label in ctx.split_attr._platform if component else ctx.split_attr.binary:
        platform = ctx.split_attr._platform[label][SettingInfo].value
        if not platform:
            fail("Pulumi does not run on {}: a platform must be Linux, macOS or Windows, on x86_64 or aarch64".format(label))
        if platform in archives:
            fail("platforms has {} twice, the second time as {}".format(platform, label))
        archives[platform] = for_all or _archive(ctx, package, platform, ctx.split_attr.binary[label])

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
    return [DefaultInfo(files = depset([directory])), PluginInfo(archives = archives, component = component, directory = directory, package = package)]

pulumi_plugin = rule(
    implementation = _impl,
    doc = """Builds a provider for each platform, and archives it as Pulumi's CLI downloads it.

Its output is a directory with `pulumi-resource-<name>-v<version>-<os>-<arch>.tar.gz` for each platform, and
`pulumi-<name>_<version>_checksums.txt`.""",
    attrs = {
        "binary": attr.label(
            doc = """The provider. A native executable that needs no runfiles, such as a `go_binary`, is built once for each platform.
A component is archived as sources, with its local SDKs.""",
            allow_files = True,
            aspects = [cgo_libraries],
            cfg = EACH_PLATFORM,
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
        "_platform": attr.label(default = "//rules/private/release:plugin_platform", cfg = EACH_PLATFORM),
    } | PACK_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)
