"""pulumi_release: the artifacts of some SDKs in one directory, which `bazel run` publishes."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB", "PACK_ATTRS", "exec_groups")
load("//rules/private/common:executable.bzl", "EXECUTABLE_ATTRS", "EXECUTABLE_TOOLCHAINS", "tool_as_executable")
load("//rules/private/common:language_choice.bzl", "omitted_among")
load("//rules/private/common:languages.bzl", "SDK_LANGUAGES")
load("//rules/private/common:providers.bzl", "PluginInfo", "SdkInputsInfo", "VerifiedSchemasInfo")

RELEASE_VARIABLE = "PULUMI_RELEASE_DIRECTORY"

def _pack_arguments(entry):
    language, packed, docs = entry
    values = [language, packed.description.path, packed.pack.path] + [file.path if file else "" for file in [packed.schema, packed.generator, docs]]
    return ["--pack=" + value for value in values]

def gather_release(ctx, name, sdks, languages = [], plugins = [], publishable = False):
    """Declares the directory of a release.

    Args:
      ctx: The context of a rule with heavy actions.
      name: The directory's name.
      sdks: Targets with SdkInputsInfo.
      languages: Those to gather, or none for all.
      plugins: Targets with PluginInfo.
      publishable: Whether to add what only registries want, and to refuse what they must not get.

    Returns:
      The directory.
    """
    by_language = {}
    for sdk in sdks:
        for language, packs in sdk[SdkInputsInfo].packs.items():
            if not languages or language in languages:
                by_language.setdefault(language, []).append(packs)
    entries = [
        (language, packed, packed.docs if publishable else None)
        for language in sorted(by_language)
        for packed in depset(transitive = by_language[language], order = "postorder").to_list()
    ]

    directory = ctx.actions.declare_directory(name)
    args = new_args(ctx, "release")
    args.add(publishable, format = "--publishable=%s")
    args.add_all(entries, map_each = _pack_arguments)
    inputs = [file for _, packed, docs in entries for file in [packed.description, packed.pack, packed.schema, packed.generator, docs] if file]
    for plugin in plugins:
        files = [plugin[PluginInfo].package, plugin[PluginInfo].directory]
        args.add("--plugin", plugin.label)
        args.add_all(files, before_each = "--plugin", expand_directories = False)
        inputs += files
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = "PulumiRelease",
        progress_message = "Gathering the release %{label}",
        args = args,
        inputs = inputs,
        outputs = [directory],
        memory_mb = HEAVY_MB,
    )
    return directory

def verified_schemas(sdks):
    """Gathers the schemas by which the values that SDKs send and read are checked.

    Args:
      sdks: Targets with SdkInputsInfo.

    Returns:
      A VerifiedSchemasInfo.
    """
    checked = {}
    for sdk in sdks:
        for language, packs in sdk[SdkInputsInfo].packs.items():
            # What another generator wrote has none of our corrections.
            checked.setdefault(language, {}).update({packed.schema: None for packed in packs.to_list() if packed.generator})
    others = [document for _, document in merge_schemas([sdk[SdkInputsInfo].schemas for sdk in sdks]).pairs.to_list()]
    paths = {
        "checked": {language: [file.short_path for file in files] for language, files in checked.items()},
        "others": [file.short_path for file in others],
    }
    return VerifiedSchemasInfo(
        environment = {"PULUMI_RELEASE_SCHEMAS": json.encode(paths)},
        files = others + [file for files in checked.values() for file in files],
    )

def _impl(ctx):
    # A pulumi_local_package has its languages whatever the flag says.
    languages = [language for sdk in ctx.attr.sdks for language in sdk[SdkInputsInfo].packs if language not in ctx.attr.omitted]
    if not languages:
        fail("the SDKs of this release have none of the languages that --{} names".format(Label("//rules:languages")))
    directory = gather_release(ctx, ctx.label.name, ctx.attr.sdks, languages, ctx.attr.plugins, publishable = True)
    schemas = verified_schemas(ctx.attr.sdks)
    return tool_as_executable(ctx, [directory] + schemas.files, {RELEASE_VARIABLE: directory.short_path} | schemas.environment, outputs = [directory])

_pulumi_release = rule(
    implementation = _impl,
    doc = "Gathers artifacts, and publishes them when run.",
    attrs = {
        "omitted": attr.string_list(doc = "The languages that this build leaves out."),
        "plugins": attr.label_list(doc = "The plugins to release.", providers = [PluginInfo]),
        "sdks": attr.label_list(doc = "The SDKs to release.", allow_empty = False, mandatory = True, providers = [SdkInputsInfo]),
    } | EXECUTABLE_ATTRS | PACK_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    executable = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

def pulumi_release(name, sdks, args = [], plugins = [], **kwargs):
    """Gathers the artifacts of SDKs and of their local dependencies into one directory.

    The directory has a folder for each language and one for the plugins, `SHA256SUMS` and `manifest.json`.
    `bazel run` on the target publishes it; `-- --help` lists the flags.

    Args:
      name: The name of the target and of the directory.
      sdks: `pulumi_sdk` or `pulumi_local_package` targets, each in all its languages.
      args: Flags for every `bazel run`, such as `--maven-repository=<url>`.
      plugins: `pulumi_plugin` targets. They must have the version that the SDKs ask for, and are published first.
      **kwargs: `memory_gb`, `data`, `env`, and the attributes common to all executable rules.
    """
    _pulumi_release(name = name, sdks = sdks, plugins = plugins, omitted = omitted_among(SDK_LANGUAGES), args = ["publish"] + args, **kwargs)
