"""GeneratePackage: an SDK's sources in one language."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "add_packs", "add_schemas", "local_packs")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:language_host.bzl", "HOSTS_ATTR", "add_host", "find_host")
load("//rules/private/common:languages.bzl", "SDK_LANGUAGES", "sdk_language")
load("//rules/private/common:providers.bzl", "SchemaInputsInfo", "SdkPartsInfo")
load("//rules/private/common:sources.bzl", "add_user_files")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE", "add_generator", "generator_binary")
load(":check.bzl", "check_sources")
load(":description.bzl", "SdkDescriptionInfo")
load(":shards.bzl", "declare_part", "generate_shards", "start_part")

def _sharding(ctx):
    """Returns the schema's shards, or None where the language must see the whole schema."""

    # Nothing says that another generator keeps modules apart.
    if find_host(ctx, ctx.attr.language) or (sdk_language(ctx.attr.language).indexes_extra_files and ctx.attr.extra_files):
        return None
    return ctx.attr.schema[SchemaInputsInfo].sharding

def _packing_host(ctx):
    """Returns the host of a language that is not built in, with the artifacts of the local dependencies."""
    language = ctx.attr.language
    if language in SDK_LANGUAGES:
        return None
    host = find_host(ctx, language)
    if not host:
        fail("unknown language {}; use one of {}, or list a pulumi_language_host for it in hosts".format(repr(language), ", ".join(SDK_LANGUAGES)))
    return struct(info = host, packs = local_packs(ctx.label, ctx.attr.local_dependencies, language))

def _generate_root(ctx, sharding, local):
    schema = ctx.attr.schema[SchemaInputsInfo]
    description = ctx.attr.description[SdkDescriptionInfo].description
    document = sharding.front if sharding else schema.document
    part = declare_part(ctx, "local.zip" if local else "root.zip")
    args = start_part(ctx, "generate", document)
    args.add("--out", part)
    inputs = [document, description]
    args.add("--sdk", description)
    deps = ctx.attr.description[SdkDescriptionInfo].dependency_schemas
    add_schemas(args, deps)
    if sharding:
        args.add("--front")
    if local:
        args.add("--local")
    inputs += add_user_files(args, "--extra", ctx.attr.extra_files.items())
    inputs += add_user_files(args, "--replace", ctx.attr.replace_files.items())
    named = [(ctx.attr.readme, "README.md"), (ctx.attr.license, "LICENSE"), (ctx.attr.logo, "logo.png")]
    inputs += add_user_files(args, "--set", [pair for pair in named if pair[0]])
    if ctx.attr.additions:
        args.add("--additions", ctx.file.additions)
        inputs.append(ctx.file.additions)
    host = find_host(ctx, ctx.attr.language)
    tools = add_host(args, host) + [add_generator(ctx, args)]
    packing_host = _packing_host(ctx)
    if packing_host:
        inputs += add_packs(args, "--host-pack", packing_host.packs)
    run_tool(
        ctx,
        mnemonic = "PulumiGenerate",
        progress_message = "Generating %{label}",
        args = args,
        inputs = depset(inputs, transitive = [deps.files]),
        outputs = [part],
        tools = tools,
        loopback = bool(host),
        memory_mb = HEAVY_MB,
    )
    return part

def _generate_body(ctx, sharding, code):
    language = sdk_language(ctx.attr.language)
    document = sharding.skeleton if language.gathers_types else sharding.bare_root if language.types_apart else sharding.root
    shared = ctx.attr.description[SdkDescriptionInfo]
    description = shared.description if language.describes_modules else shared.timeless
    part = declare_part(ctx, "body.zip")
    args = start_part(ctx, "generate", document)
    args.add("--body")
    args.add("--outline", sharding.outline)
    if code:
        args.add("--code-out", code)
    args.add("--sdk", description)
    args.add("--out", part)
    add_schemas(args, shared.dependency_schemas)
    extra = add_user_files(args, "--extra", ctx.attr.extra_files.items())
    run_tool(
        ctx,
        mnemonic = "PulumiGenerateShard",
        progress_message = "Generating %{label} (shared files)",
        args = args,
        inputs = depset([document, sharding.outline, description] + extra, transitive = [shared.dependency_schemas.files]),
        outputs = [part, code] if code else [part],
        tools = [add_generator(ctx, args)],
        memory_mb = COMPILER_MB,
    )
    return part

def _names_code(ctx, files):
    code = sdk_language(ctx.attr.language).code
    return any([destination.endswith(code) for destination in files.values()])

def _sdk_sources_impl(ctx):
    sharding = _sharding(ctx)
    has_host = bool(find_host(ctx, ctx.attr.language))
    replaces_code = _names_code(ctx, ctx.attr.replace_files)
    has_own_code = has_host or replaces_code or _names_code(ctx, ctx.attr.extra_files)

    # A user's code may lean on any module, and a shard of resources alone is no SDK.
    is_screened = sharding and ctx.attr.check and not has_own_code and not sdk_language(ctx.attr.language).gathers_types
    body_code = declare_part(ctx, "body.code") if is_screened else None
    generated = generate_shards(ctx, sharding, body_code)
    body = [_generate_body(ctx, sharding, body_code)] if sharding else []
    shards = body + [part for shard in generated.shards for part in shard]
    publishable = [_generate_root(ctx, sharding, local = False)] + shards
    shown = [_generate_root(ctx, sharding, local = True)] + shards if ctx.attr.local_sdk else publishable
    description = ctx.attr.description[SdkDescriptionInfo].description
    checked = [check_sources(ctx, publishable, generated.sound)] if ctx.attr.check and not has_host else []

    directory = ctx.actions.declare_directory(ctx.label.name)
    args = new_args(ctx, "unpack")
    args.add_all(shown, before_each = "--zip")
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = "PulumiUnpack",
        progress_message = "Writing %{label}",
        args = args,
        inputs = shown + checked,
        outputs = [directory],
    )
    sources = SdkPartsInfo(
        additions = ctx.file.additions,
        body = body,
        checked = checked,
        description = description,
        generator = None if has_host else generator_binary(ctx),
        has_own_code = has_own_code,
        host = _packing_host(ctx),
        language = ctx.attr.language,
        parts = publishable,
        replaces_code = replaces_code,
        shards = generated.shards,
        units = generated.units,
    )
    return [DefaultInfo(files = depset([directory])), OutputGroupInfo(check = depset(checked)), sources]

sdk_sources = rule(
    implementation = _sdk_sources_impl,
    doc = "One language of a `pulumi_sdk`, whose attributes these are.",
    attrs = {
        "additions": attr.label(allow_single_file = True),
        "check": attr.bool(),
        "description": attr.label(providers = [SdkDescriptionInfo], mandatory = True),
        "extra_files": attr.label_keyed_string_dict(allow_files = True),
        "hosts": HOSTS_ATTR,
        "language": attr.string(mandatory = True),
        "license": attr.label(allow_single_file = True),
        "local_dependencies": attr.label_list(cfg = in_languages(lambda attr: [] if attr.language in SDK_LANGUAGES else [attr.language])),
        "local_sdk": attr.bool(),
        "logo": attr.label(allow_single_file = True),
        "readme": attr.label(allow_single_file = True),
        "replace_files": attr.label_keyed_string_dict(allow_files = True),
        "resolve_language_markup": attr.bool(),
        "schema": attr.label(providers = [SchemaInputsInfo], mandatory = True),
    } | GENERATE_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE, GENERATORS_TYPE]),
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE],
)
