"""Pack: an SDK's installable artifact in one language, and the forms that other rule sets take."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "add_packs", "local_packs")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "HEAVY_MB", "PACK_ATTRS", "exec_groups", "heavy_toolchain")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:language_host.bzl", "add_host")
load("//rules/private/common:languages.bzl", "sdk_language")
load("//rules/private/common:providers.bzl", "PackedInfo", "SdkPartsInfo")
load("//rules/private/library:unpack.bzl", "unpack")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE", "add_generator")
load(":description.bzl", "SdkDescriptionInfo")
load(":java_classes.bzl", "OPTIONAL_JAVA_TOOLCHAIN", "compile_java", "document_java")
load(":typescript.bzl", "TYPESCRIPT_TOOLCHAIN_TYPE", "compile_typescript")

_DOTNET_TOOLCHAIN_TYPE = Label("//rules:dotnet_toolchain_type")

SdkPackInfo = provider(
    doc = "What a `pulumi_sdk` reads of one of its packs.",
    fields = {
        "closure": "depset[PackedInfo]: as in `SdkInputsInfo.packs`.",
        "language": "str: the language.",
        "packed": "PackedInfo: the artifact.",
    },
)

def _stem(ctx):
    return ctx.label.name.removesuffix(".pack")

def _declare(ctx, suffix):
    return ctx.actions.declare_file("{}.{}".format(_stem(ctx), suffix))

def _pack(ctx, args, inputs = [], outputs = [], memory_mb = HEAVY_MB):
    """Finishes a `pack` command line, and returns the directory and the archive."""
    sources = ctx.attr.sources[SdkPartsInfo]
    directory = ctx.actions.declare_directory(ctx.label.name)
    archive = _declare(ctx, sdk_language(sources.language).archive)
    args.add("--sdk", sources.description)
    args.add("--language", sources.language)
    args.add_all(sources.parts, before_each = "--part")
    args.add_all("--out", [directory], expand_directories = False)
    args.add("--archive-out", archive)
    additions = [sources.additions] if sources.additions else []
    args.add_all(additions, before_each = "--additions")
    host = sources.host
    tools = add_host(args, host and host.info) + [add_generator(ctx, args)]
    dependencies = add_packs(args, "--host-pack", host.packs if host else [])
    run_tool(
        ctx,
        mnemonic = "PulumiPack",
        progress_message = "Packing %{label}",
        args = args,
        inputs = depset([sources.description] + sources.parts + sources.checked + additions + dependencies, transitive = inputs),
        outputs = [directory, archive] + outputs,
        tools = tools,
        loopback = bool(host),
        hermetic = not host,
        memory_mb = memory_mb,
    )
    return directory, archive

def _local_packs(ctx):
    return local_packs(ctx.label, ctx.attr.local_dependencies, ctx.attr.language)

def _providers(ctx, directory, archive, srcjar = None, compiled = False, docs = None):
    sources = ctx.attr.sources[SdkPartsInfo]
    unpacked = unpack(ctx, _stem(ctx), sources.language, archive)
    library = unpacked or srcjar
    packed = PackedInfo(
        archive = archive,
        description = sources.description,
        docs = docs,
        generator = sources.generator,
        pack = directory,
        schema = ctx.attr.description[SdkDescriptionInfo].schema,
        srcjar = None if compiled else srcjar,
        unpacked = unpacked,
    )
    return [
        DefaultInfo(files = depset([directory])),
        OutputGroupInfo(archive = depset([archive]), docs = depset([docs] if docs else []), library = depset([library] if library else [])),
        SdkPackInfo(closure = depset([packed], order = "postorder", transitive = _local_packs(ctx)), language = sources.language, packed = packed),
    ]

def _plain_pack_impl(ctx):
    return _providers(ctx, *_pack(ctx, new_args(ctx, "pack")))

def _nodejs_pack_impl(ctx):
    compiled = compile_typescript(ctx, ctx.attr.sources[SdkPartsInfo])
    args = new_args(ctx, "pack")
    args.add_all(compiled, before_each = "--compiled")
    return _providers(ctx, *_pack(ctx, args, inputs = [depset(compiled)]))

def _dependency_packs(ctx):
    return [packed.pack for packed in depset(transitive = _local_packs(ctx)).to_list()]

def _dotnet_pack_impl(ctx):
    dotnet = heavy_toolchain(ctx, _DOTNET_TOOLCHAIN_TYPE)
    if not dotnet:
        return _plain_pack_impl(ctx)
    references = depset(transitive = [depset(_dependency_packs(ctx)), dotnet.references], order = "postorder")
    args = new_args(ctx, "pack")
    args.add("--runtime", dotnet.runtime)
    args.add("--compiler", dotnet.compiler)
    args.add_all(references, before_each = "--reference", expand_directories = False)
    return _providers(ctx, *_pack(ctx, args, inputs = [dotnet.files, references], memory_mb = COMPILER_MB))

def _java_pack_impl(ctx):
    sources, dependencies = ctx.attr.sources[SdkPartsInfo], _dependency_packs(ctx)
    classes = compile_java(ctx, sources, dependencies)
    srcjar = _declare(ctx, "srcjar")
    args = new_args(ctx, "pack")
    args.add_all(classes, before_each = "--compiled")
    args.add("--srcjar-out", srcjar)
    directory, jar = _pack(ctx, args, inputs = [depset(classes)], outputs = [srcjar])
    return _providers(ctx, directory, jar, srcjar, compiled = bool(classes), docs = document_java(ctx, sources, dependencies))

def _pack_rule(implementation, compilers = []):
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE] + compilers
    return rule(
        implementation = implementation,
        doc = "The artifact of one language of a `pulumi_sdk`.",
        attrs = {
            "description": attr.label(providers = [SdkDescriptionInfo], mandatory = True),
            "language": attr.string(mandatory = True),
            "local_dependencies": attr.label_list(cfg = in_languages(lambda attr: [attr.language])),
            "sources": attr.label(providers = [SdkPartsInfo], mandatory = True),
        } | PACK_ATTRS,
        exec_groups = exec_groups(toolchains),
        toolchains = toolchains,
    )

# A rule each, so that only a language's own users resolve and fetch its compiler.
sdk_pack = _pack_rule(_plain_pack_impl)
dotnet_sdk_pack = _pack_rule(_dotnet_pack_impl, [config_common.toolchain_type(_DOTNET_TOOLCHAIN_TYPE, mandatory = False)])
java_sdk_pack = _pack_rule(_java_pack_impl, [OPTIONAL_JAVA_TOOLCHAIN])
nodejs_sdk_pack = _pack_rule(_nodejs_pack_impl, [TYPESCRIPT_TOOLCHAIN_TYPE])
python_sdk_pack = _pack_rule(_plain_pack_impl)

def pack_rule(language):
    """Returns the rule that packs a language."""
    return {"dotnet": dotnet_sdk_pack, "java": java_sdk_pack, "nodejs": nodejs_sdk_pack, "python": python_sdk_pack}.get(language, sdk_pack)
