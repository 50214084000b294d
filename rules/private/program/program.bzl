"""pulumi_program: a project in one language."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "DEPENDENCY_PROVIDERS", "add_packs", "add_schemas", "local_packs", "local_sdks", "merge_schemas", "published_schemas")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:language_host.bzl", "HOSTS_ATTR", "add_host", "find_host")
load("//rules/private/common:languages.bzl", "SDK_LANGUAGES")
load("//rules/private/common:providers.bzl", "PulumiProgramInfo", "UnpublishedInfo")
load("//rules/private/common:sources.bzl", "add_sources")
load("//rules/private/library:linked.bzl", "linked_sdks", "merge_linked")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE", "add_generator")

# The other languages' programs need a host that sets up the core SDK and then loads them.
_BINARY_LANGUAGES = ["go", "java", "dotnet"]

_RUNTIME_OF = {"csharp": "dotnet", "golang": "go", "javascript": "nodejs", "typescript": "nodejs"}

def _needs_packs(attr):
    # A yaml project declares its packages from their schemas alone, and an executable holds its own.
    return attr.project and attr.language not in ("", "yaml") and not attr.binary

def _language(ctx):
    if not ctx.attr.binary:
        if not ctx.attr.srcs or not ctx.attr.language:
            fail("a pulumi_program needs srcs and language, or else binary")
        if ctx.attr.language in _RUNTIME_OF and not find_host(ctx, ctx.attr.language):
            fail("unknown language {}; Pulumi calls it {}".format(repr(ctx.attr.language), _RUNTIME_OF[ctx.attr.language]))
        return ctx.attr.language
    language = ctx.attr.language or _BINARY_LANGUAGES[0]
    if language not in _BINARY_LANGUAGES:
        fail("only a program in {} can run as an executable; give the files of one in {} as srcs".format(", ".join(_BINARY_LANGUAGES), language))
    if not ctx.attr.project:
        fail("project = False asks for generated sources, and a program with a binary has none; remove project = False")
    return language

def _refuse_unpublished(ctx, language):
    """A generated manifest would ask a registry for such a package."""
    if not _needs_packs(ctx.attr) or not [file for file in ctx.files.srcs if file.extension == "pp"]:
        return
    for dep in ctx.attr.deps:
        if UnpublishedInfo in dep and language in dep[UnpublishedInfo].languages:
            fail(("deps has {}, and no registry has the {} SDK of that Terraform provider; make a pulumi_sdk of it, and list that in " +
                  "local_dependencies. If you publish the SDK, set the provider's namespace and go_import_path").format(dep.label, language))

def _settings(ctx):
    found = ctx.files.pulumi_yaml or [file for file in ctx.files.srcs if file.basename.startswith("Pulumi.") and file.basename.lower() == "pulumi.yaml"]
    return sorted(found, key = lambda file: len(file.short_path))[0] if found else None

def _local_sdks(ctx, language, descriptions, packs):
    """Declares the project's sdks folder by itself, for an editor."""
    if language not in SDK_LANGUAGES or not packs:
        return []
    directory = ctx.actions.declare_directory(ctx.label.name + ".sdks")
    args = new_args(ctx, "program-sdks")
    args.add("--language", language)
    args.add_all(descriptions, before_each = "--local")
    inputs = depset(add_packs(args, "--pack", packs), transitive = [descriptions])
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(ctx, mnemonic = "PulumiProgramSdks", progress_message = "Gathering the local SDKs of %{label}", args = args, inputs = inputs, outputs = [directory])
    return [directory]

def _pulumi_program_impl(ctx):
    language = _language(ctx)
    _refuse_unpublished(ctx, language)
    directory = ctx.actions.declare_directory(ctx.label.name)
    requirements = ctx.actions.declare_file(ctx.label.name + ".requirements.json")

    locals = local_sdks(ctx.attr.local_dependencies)
    descriptions = depset(transitive = [local.descriptions for local in locals])
    schemas = merge_schemas(published_schemas(ctx.attr.deps) + [local.schemas for local in locals])
    packs = local_packs(ctx.label, ctx.attr.local_dependencies, language) if _needs_packs(ctx.attr) else []

    args = new_args(ctx, "program")
    args.add("--name", ctx.label.name.rpartition("/")[2])
    args.add("--language", language)
    args.add(ctx.attr.project, format = "--project=%s")
    args.add(ctx.attr.strict, format = "--strict=%s")
    add_sources(args, "--src", ctx.files.srcs, ctx.label)
    args.add_all(ctx.files.pulumi_yaml, before_each = "--settings")
    add_schemas(args, schemas)
    args.add_all(descriptions, before_each = "--local")
    artifacts = add_packs(args, "--pack", packs)
    args.add_all("--out", [directory], expand_directories = False)
    args.add("--requirements", requirements)
    binary = ctx.executable.binary
    linked = merge_linked([ctx.attr.binary]).descriptions if binary else depset()
    args.add_all([binary] if binary else [], before_each = "--binary")
    args.add_all(linked, before_each = "--linked")
    host = find_host(ctx, language)
    tools = add_host(args, host) + [add_generator(ctx, args)]

    run_tool(
        ctx,
        mnemonic = "PulumiProgram",
        progress_message = "Building the {} program %{{label}}".format(language),
        args = args,
        inputs = depset(
            ctx.files.srcs + ctx.files.pulumi_yaml + artifacts + ([binary] if binary else []),
            transitive = [schemas.files, descriptions, linked],
        ),
        outputs = [directory, requirements],
        tools = tools,
        loopback = bool(host),
        memory_mb = HEAVY_MB,
    )
    runfiles = ctx.runfiles([directory, binary]).merge_all([ctx.attr.binary[DefaultInfo].default_runfiles]) if binary else ctx.runfiles([directory])
    return [
        DefaultInfo(files = depset([directory]), runfiles = runfiles),
        OutputGroupInfo(requirements = depset([requirements]), sdks = depset(_local_sdks(ctx, language, descriptions, packs))),
        PulumiProgramInfo(binary = binary, directory = directory, language = language, requirements = requirements, settings = _settings(ctx)),
    ]

pulumi_program = rule(
    implementation = _pulumi_program_impl,
    doc = """Makes a project from PCL, from the files of one that you wrote, or around an executable.

The output is one directory. A project holds its local dependencies under `sdks/` and runs wherever it is copied.
The output group `sdks` is that folder alone, and `requirements` lists the packages and provider plugins that it needs, as JSON.""",
    attrs = {
        "binary": attr.label(
            doc = "An executable that is the program, such as a `go_binary`. Deploying it installs nothing. The SDKs among its libraries count as its dependencies.",
            allow_files = True,
            aspects = [linked_sdks],
            cfg = "target",
            executable = True,
        ),
        "deps": attr.label_list(
            doc = "The `pulumi_schema` of each published package that the program uses. A generated manifest names it by version.",
            providers = DEPENDENCY_PROVIDERS,
        ),
        "hosts": HOSTS_ATTR,
        "language": attr.string(
            doc = "`nodejs`, `python`, `go`, `dotnet`, `java`, `yaml`, or the language of one of `hosts`. With `binary` it is `go` by default.",
        ),
        "local_dependencies": attr.label_list(
            doc = "`pulumi_sdk` and `pulumi_local_package` targets. The project holds their artifacts, and those of their own local dependencies.",
            cfg = in_languages(lambda attr: [attr.language] if _needs_packs(attr) else []),
            providers = DEPENDENCY_PROVIDERS,
        ),
        "project": attr.bool(
            doc = "Whether to make a whole project. With `False` the output has only the generated sources, and no manifest, artifacts or assets.",
            default = True,
        ),
        "pulumi_yaml": attr.label(
            doc = "The project's settings. The default is a `Pulumi.yaml` in `srcs`, or else a project named after the target.",
            allow_single_file = True,
        ),
        "srcs": attr.label_list(
            doc = """The `*.pp` files with their assets and, if you like, a manifest. For a project that you wrote by hand, give all of its files.
With `binary`, give its `Pulumi.yaml` and its assets.""",
            allow_files = True,
        ),
        "strict": attr.bool(
            doc = "Whether type errors, unknown packages, missing assets and what the generator cannot write fail the build. `False` makes them warnings, and the code may not compile.",
            default = True,
        ),
    } | GENERATE_ATTRS,
    provides = [PulumiProgramInfo],
    exec_groups = exec_groups([TOOLCHAIN_TYPE, GENERATORS_TYPE]),
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE],
)
