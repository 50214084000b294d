"""Artifacts that already exist, as a local dependency."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "DEPENDENCY_PROVIDERS", "add_schemas", "local_packs", "local_sdks", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB", "PACK_ATTRS", "exec_groups")
load("//rules/private/common:language_choice.bzl", "EVERY_LANGUAGE", "in_languages")
load("//rules/private/common:languages.bzl", "SDK_LANGUAGES")
load("//rules/private/common:providers.bzl", "PackedInfo", "PulumiSchemaInfo", "PulumiSdkInfo", "SchemaInputsInfo", "SdkInputsInfo")
load("//rules/private/common:sources.bzl", "add_sources")
load("//rules/private/library:unpack.bzl", "unpack")

def _languages(attr):
    return [language for language in SDK_LANGUAGES if getattr(attr, language)]

def _pulumi_local_package_impl(ctx):
    languages = _languages(ctx.attr)
    if not languages:
        fail("give an artifact in at least one of {}".format(", ".join(SDK_LANGUAGES)))

    dependencies = local_sdks(ctx.attr.local_dependencies)
    transitive = depset(transitive = [dependency.descriptions for dependency in dependencies])
    own_schemas = [ctx.attr.schema[SchemaInputsInfo].closure] if ctx.attr.schema else []
    schemas = merge_schemas(own_schemas + [dependency.schemas for dependency in dependencies])

    description = ctx.actions.declare_file(ctx.label.name + ".description.json")
    args = new_args(ctx, "wrap")
    args.add("--label", ctx.label)
    args.add("--out", description)
    if ctx.attr.schema:
        args.add("--package", ctx.attr.schema[SchemaInputsInfo].package)
    args.add_all([dependency.description for dependency in dependencies], before_each = "--direct")
    args.add_all(transitive, before_each = "--transitive")
    add_schemas(args, schemas)

    artifacts, packs, archives = [], {}, {}
    for language in languages:
        stem = "{}.{}".format(ctx.label.name, language)
        packs[language] = ctx.actions.declare_directory(stem + ".pack")
        archives[language] = ctx.actions.declare_file("{}.{}".format(stem, SDK_LANGUAGES[language].archive))
        artifacts += getattr(ctx.files, language)
        add_sources(args, "--" + language, getattr(ctx.files, language), ctx.label)
        args.add_all("--{}-out".format(language), [packs[language]], expand_directories = False)
        args.add("--{}-archive-out".format(language), archives[language])

    run_tool(
        ctx,
        mnemonic = "PulumiWrap",
        progress_message = "Reading the artifacts of %{label}",
        args = args,
        inputs = depset(artifacts, transitive = [transitive, schemas.packages]),
        outputs = [description] + packs.values() + archives.values(),
        memory_mb = HEAVY_MB,
    )

    schema = ctx.attr.schema[PulumiSchemaInfo].schema if ctx.attr.schema else None
    return [
        DefaultInfo(files = depset(packs.values())),
        PulumiSdkInfo(archives = archives, packs = packs, schema = schema, sources = {}),
        SdkInputsInfo(
            description = description,
            descriptions = depset([description], transitive = [transitive]),
            languages = languages,
            packs = {
                language: depset(
                    [PackedInfo(
                        archive = archives[language],
                        description = description,
                        docs = None,
                        generator = None,
                        pack = pack,
                        schema = schema,
                        srcjar = None,
                        unpacked = unpack(ctx, "{}.{}".format(ctx.label.name, language), language, archives[language]),
                    )],
                    order = "postorder",
                    transitive = local_packs(ctx.label, ctx.attr.local_dependencies, language),
                )
                for language, pack in packs.items()
            },
            schemas = merge_schemas([schemas], local = description),
        ),
    ]

pulumi_local_package = rule(
    implementation = _pulumi_local_package_impl,
    doc = """Wraps artifacts that already exist, for use in `local_dependencies`.

Each artifact's name and version are read from it, and must agree with the schema.""",
    attrs = {
        "dotnet": attr.label(doc = "A `.nupkg`.", allow_single_file = True),
        "go": attr.label_list(doc = "A Go module: its directory, or its files with `go.mod`.", allow_files = True),
        "java": attr.label_list(doc = "A Maven repository that holds the package: its directory, or its files.", allow_files = True),
        "local_dependencies": attr.label_list(
            doc = "The `pulumi_sdk` and `pulumi_local_package` targets that programs and releases must bring along with this one.",
            cfg = in_languages(_languages),
            providers = DEPENDENCY_PROVIDERS,
        ),
        "nodejs": attr.label(doc = "A tarball from `npm pack`.", allow_single_file = True),
        "python": attr.label(doc = "A wheel.", allow_single_file = True),
        "schema": attr.label(
            doc = "The package's `pulumi_schema`. Leave it out for the core `pulumi` SDK.",
            providers = [SchemaInputsInfo],
        ),
    } | PACK_ATTRS,
    cfg = EVERY_LANGUAGE,
    provides = [PulumiSdkInfo],
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)
