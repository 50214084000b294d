"""PCL to a project in one language."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "LOCAL_PROVIDERS", "add_packs", "add_schemas", "local_packs", "local_sdks", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:language_host.bzl", "HOSTS_ATTR", "add_host", "find_host")
load("//rules/private/common:providers.bzl", "PulumiProgramInfo", "SchemaInputsInfo")
load("//rules/private/common:sources.bzl", "add_sources")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE", "add_generator")

def _needs_packs(attr):
    # A yaml project declares its packages from their schemas alone.
    return attr.project and attr.language != "yaml"

def _pulumi_program_impl(ctx):
    language = ctx.attr.language
    directory = ctx.actions.declare_directory(ctx.label.name)
    requirements = ctx.actions.declare_file(ctx.label.name + ".requirements.json")

    locals = local_sdks(ctx.attr.local_dependencies)
    descriptions = depset(transitive = [local.descriptions for local in locals])
    schemas = merge_schemas([dep[SchemaInputsInfo].closure for dep in ctx.attr.deps] + [local.schemas for local in locals])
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
    host = find_host(ctx, language)
    tools = add_host(args, host) + [add_generator(ctx, args)]

    run_tool(
        ctx,
        mnemonic = "PulumiProgram",
        progress_message = "Generating the {} program %{{label}}".format(language),
        args = args,
        inputs = depset(
            ctx.files.srcs + ctx.files.pulumi_yaml + artifacts,
            transitive = [schemas.files, descriptions],
        ),
        outputs = [directory, requirements],
        tools = tools,
        loopback = bool(host),
        memory_mb = HEAVY_MB,
    )
    return [
        DefaultInfo(files = depset([directory]), runfiles = ctx.runfiles([directory])),
        OutputGroupInfo(requirements = depset([requirements])),
        PulumiProgramInfo(directory = directory, language = language, requirements = requirements),
    ]

pulumi_program = rule(
    implementation = _pulumi_program_impl,
    doc = """Generates a project, or a program's sources alone, from PCL.

The output is one directory. A project holds its local dependencies under `sdks/` and runs wherever
it is copied. The output group `requirements` lists the packages and provider plugins that it needs, as JSON.""",
    attrs = {
        "deps": attr.label_list(
            doc = "The `pulumi_schema` of each published package that the program uses. The manifest names it by version.",
            providers = [SchemaInputsInfo],
        ),
        "hosts": HOSTS_ATTR,
        "language": attr.string(
            doc = "`nodejs`, `python`, `go`, `dotnet`, `java`, `yaml`, or the language of one of `hosts`.",
            mandatory = True,
        ),
        "local_dependencies": attr.label_list(
            doc = "`pulumi_sdk` and `pulumi_local_package` targets. The project holds their artifacts, and those of their own local dependencies.",
            cfg = in_languages(lambda attr: [attr.language] if _needs_packs(attr) else []),
            providers = LOCAL_PROVIDERS,
        ),
        "project": attr.bool(
            doc = "Whether to make a whole project. `False` gives the program's sources alone: no manifest, artifacts or assets.",
            default = True,
        ),
        "pulumi_yaml": attr.label(
            doc = "The project's settings. The default is a `Pulumi.yaml` in `srcs`, or else a project named after the target.",
            allow_single_file = True,
        ),
        "srcs": attr.label_list(
            doc = "The `*.pp` files, with each component in a folder of its own, and the asset files to copy into the project.",
            allow_files = True,
            allow_empty = False,
            mandatory = True,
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
