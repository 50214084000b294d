"""Pack: an SDK's installable artifact in one language, and the forms that other rule sets take."""

load(":actions.bzl", "TOOLCHAIN_TYPE", "compiler_action", "heavy_action", "new_args", "run_tool")
load(":closures.bzl", "add_packs")
load(":generators.bzl", "GENERATORS_TYPE", "add_generator")
load(":java_classes.bzl", "OPTIONAL_JAVA_TOOLCHAIN", "compile_java", "document_java")
load(":language_host.bzl", "add_host")
load(":providers.bzl", "SdkPartsInfo")
load(":sdk_description.bzl", "SdkDescriptionInfo")
load(":sdk_languages.bzl", "sdk_language")

_DOTNET_TOOLCHAIN_TYPE = Label("//rules:dotnet_toolchain_type")
_TYPESCRIPT_TOOLCHAIN_TYPE = Label("//rules:typescript_toolchain_type")

def _declare(ctx, suffix):
    return ctx.actions.declare_file("{}.{}".format(ctx.label.name.removesuffix(".pack"), suffix))

def _pack(ctx, args, inputs = [], outputs = [], resource_set = heavy_action):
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
    tools = add_host(args, host and host.info) + [add_generator(ctx, args, sources.language)]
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
        resource_set = resource_set,
    )
    return directory, archive

def _unpack(ctx, flag, archive):
    language = ctx.attr.sources[SdkPartsInfo].language
    directory = ctx.actions.declare_directory("{}.{}".format(ctx.label.name.removesuffix(".pack"), sdk_language(language).library))
    args = new_args(ctx, "unpack")
    args.add(flag, archive)
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = "PulumiUnpack",
        progress_message = "Unpacking %{label}",
        args = args,
        inputs = [archive],
        outputs = [directory],
    )
    return directory

def _providers(directory, archive, library = None, docs = None):
    return [
        DefaultInfo(files = depset([directory])),
        OutputGroupInfo(archive = depset([archive]), docs = depset([docs] if docs else []), library = depset([library] if library else [])),
    ]

def _plain_pack_impl(ctx):
    return _providers(*_pack(ctx, new_args(ctx, "pack")))

def _python_pack_impl(ctx):
    directory, wheel = _pack(ctx, new_args(ctx, "pack"))
    return _providers(directory, wheel, _unpack(ctx, "--zip", wheel))

def _nodejs_pack_impl(ctx):
    typescript = ctx.toolchains[_TYPESCRIPT_TOOLCHAIN_TYPE]
    args = new_args(ctx, "pack")
    args.add("--compiler", typescript.compiler)
    directory, tarball = _pack(ctx, args, inputs = [typescript.files], resource_set = compiler_action)
    return _providers(directory, tarball, _unpack(ctx, "--tarball", tarball))

def _dependency_packs(ctx, language):
    dependencies = depset(transitive = ctx.attr.description[SdkDescriptionInfo].dependency_packs[language])
    return [packed.pack for packed in dependencies.to_list()]

def _dotnet_pack_impl(ctx):
    dotnet = ctx.toolchains[_DOTNET_TOOLCHAIN_TYPE]
    if not dotnet:
        return _plain_pack_impl(ctx)
    references = depset(transitive = [depset(_dependency_packs(ctx, "dotnet")), dotnet.references], order = "postorder")
    args = new_args(ctx, "pack")
    args.add("--runtime", dotnet.runtime)
    args.add("--compiler", dotnet.compiler)
    args.add_all(references, before_each = "--reference", expand_directories = False)
    return _providers(*_pack(ctx, args, inputs = [dotnet.files, references], resource_set = compiler_action))

def _java_pack_impl(ctx):
    sources, dependencies = ctx.attr.sources[SdkPartsInfo], _dependency_packs(ctx, "java")
    classes = compile_java(ctx, sources, dependencies)
    srcjar = _declare(ctx, "srcjar")
    args = new_args(ctx, "pack")
    args.add_all(classes, before_each = "--classes")
    args.add("--srcjar-out", srcjar)
    directory, jar = _pack(ctx, args, inputs = [depset(classes)], outputs = [srcjar])
    return _providers(directory, jar, srcjar, document_java(ctx, sources, dependencies))

def _pack_rule(implementation, toolchains = []):
    return rule(
        implementation = implementation,
        doc = "The artifact of one language of a `pulumi_sdk`.",
        attrs = {
            "description": attr.label(providers = [SdkDescriptionInfo], mandatory = True),
            "sources": attr.label(providers = [SdkPartsInfo], mandatory = True),
        },
        toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE] + toolchains,
    )

# A rule each, so that only a language's own users resolve and fetch its compiler.
sdk_pack = _pack_rule(_plain_pack_impl)
dotnet_sdk_pack = _pack_rule(_dotnet_pack_impl, [config_common.toolchain_type(_DOTNET_TOOLCHAIN_TYPE, mandatory = False)])
java_sdk_pack = _pack_rule(_java_pack_impl, [OPTIONAL_JAVA_TOOLCHAIN])
nodejs_sdk_pack = _pack_rule(_nodejs_pack_impl, [_TYPESCRIPT_TOOLCHAIN_TYPE])
python_sdk_pack = _pack_rule(_python_pack_impl)

def pack_rule(language):
    """Returns the rule that packs a language."""
    return {"dotnet": dotnet_sdk_pack, "java": java_sdk_pack, "nodejs": nodejs_sdk_pack, "python": python_sdk_pack}.get(language, sdk_pack)
