"""pulumi_schema: one schema, normalised, versioned, sharded and validated."""

load(":actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load(":closures.bzl", "add_schemas", "merge_schemas")
load(":exec_groups.bzl", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load(":generators.bzl", "GENERATORS_TYPE", "add_generator")
load(":providers.bzl", "PulumiSchemaInfo", "SchemaInputsInfo")
load(":stamp.bzl", "SettingInfo", "is_stamped", "setting_value")

def _declare(ctx, name):
    return ctx.actions.declare_file("{}.schema/{}".format(ctx.label.name, name))

def _source(ctx):
    if bool(ctx.attr.src) == bool(ctx.attr.provider):
        fail("set exactly one of src and provider")
    if ctx.attr.src:
        if ctx.attr.parameters:
            fail("parameters are passed to a provider; a parameterized src needs none")
        if ctx.attr.env:
            fail("env is for a provider; a src needs none")
        return ctx.file.src
    source = _declare(ctx, "provider.json")
    args = new_args(ctx, "get-schema")
    args.add("--provider", ctx.executable.provider)
    args.add_all(ctx.attr.parameters, format_each = "--parameter=%s")
    args.add("--out", source)
    run_tool(
        ctx,
        mnemonic = "PulumiGetSchema",
        progress_message = "Asking the provider of %{label} for its schema",
        args = args,
        inputs = [],
        outputs = [source],
        tools = [ctx.attr.provider[DefaultInfo].files_to_run],
        memory_mb = HEAVY_MB,
        default_group = True,
        # A js_binary refuses to start in an action without it.
        env = {"BAZEL_BINDIR": "."} | ctx.attr.env,
        loopback = True,
    )
    return source

def _sharding(ctx):
    if ctx.attr.shards < 1:
        fail("shards must be at least 1, not {}".format(ctx.attr.shards))
    if ctx.attr.shards == 1:
        return None
    return struct(
        major = _declare(ctx, "major.txt"),
        outline = _declare(ctx, "outline.json"),
        root = _declare(ctx, "root.json"),
        shards = [_declare(ctx, "shard{}.json".format(i)) for i in range(ctx.attr.shards)],
    )

def _split(ctx, source, sharding):
    document = _declare(ctx, "document.json")
    unversioned = _declare(ctx, "unversioned.json")
    outputs = [document, unversioned]
    args = new_args(ctx, "split")
    args.add("--source", source)
    args.add("--document-out", document)
    args.add("--package-out", unversioned)
    if sharding:
        args.add("--root-out", sharding.root)
        args.add("--outline-out", sharding.outline)
        args.add_all(sharding.shards, before_each = "--shard-out")
        outputs += [sharding.root, sharding.outline] + sharding.shards
    run_tool(
        ctx,
        mnemonic = "PulumiSplit",
        progress_message = "Reading the schema of %{label}",
        args = args,
        inputs = [source],
        outputs = outputs,
        memory_mb = HEAVY_MB,
    )
    return document, unversioned

def _set_version(ctx, unversioned, sharding):
    package = _declare(ctx, "package.json")
    inputs, outputs = [unversioned], [package]
    args = new_args(ctx, "set-version")
    args.add("--package", unversioned)
    args.add("--label", ctx.label)
    args.add("--out", package)
    args.add(ctx.attr.version, format = "--literal=%s")
    if ctx.attr.version_flag or ctx.attr.version_key:
        args.add("--variable")
    if ctx.attr.version_flag:
        args.add(ctx.attr.version_flag[SettingInfo].value, format = "--flag=%s")
    if ctx.attr.version_key and not ctx.attr.version_key.startswith("STABLE_"):
        fail("version_key must start with STABLE_: Bazel rebuilds nothing when another key changes")
    if ctx.attr.stamp == 1 and not ctx.attr.version_key:
        fail("stamp = 1 needs a version_key")
    stamped = bool(ctx.attr.version_key) and is_stamped(ctx)
    if stamped:
        args.add("--status", ctx.info_file)
        args.add("--status-key", ctx.attr.version_key)
        inputs.append(ctx.info_file)
    if sharding:
        args.add("--major-out", sharding.major)
        outputs.append(sharding.major)
    run_tool(
        ctx,
        mnemonic = "PulumiSetVersion",
        progress_message = "Settling the version of %{label}",
        args = args,
        inputs = inputs,
        outputs = outputs,
        stamped = stamped,
    )
    return package

def _validate(ctx, source_name, document, outline = None, deps = merge_schemas([])):
    marker = _declare(ctx, document.basename + ".valid")
    args = new_args(ctx, "validate")
    args.add("--document", document)
    args.add("--source-name", source_name)
    args.add("--out", marker)
    add_schemas(args, deps)
    generator = add_generator(ctx, args)
    if outline:
        args.add("--outline", outline)
    run_tool(
        ctx,
        mnemonic = "PulumiValidate",
        progress_message = "Validating %{{label}} ({})".format(document.basename.removesuffix(".json")),
        args = args,
        inputs = depset([document] + ([outline] if outline else []), transitive = [deps.files]),
        outputs = [marker],
        tools = [generator],
        memory_mb = HEAVY_MB,
    )
    return marker

def _export(ctx, document, package):
    # A folder of its own, since `src` is often called <name>.json.
    schema = _declare(ctx, "schema.json")
    args = new_args(ctx, "export")
    args.add("--document", document)
    args.add("--package", package)
    args.add("--out", schema)
    run_tool(
        ctx,
        mnemonic = "PulumiExport",
        progress_message = "Writing the schema of %{label}",
        args = args,
        inputs = [document, package],
        outputs = [schema],
        memory_mb = HEAVY_MB,
    )
    return schema

def _pulumi_schema_impl(ctx):
    source = _source(ctx)
    source_name = source.short_path if ctx.attr.src else "the schema from {}".format(ctx.attr.provider.label)
    sharding = _sharding(ctx)
    deps = merge_schemas([dep[SchemaInputsInfo].closure for dep in ctx.attr.deps])

    document, unversioned = _split(ctx, source, sharding)
    package = _set_version(ctx, unversioned, sharding)
    schema = _export(ctx, document, package)
    if sharding:
        validated = [_validate(ctx, source_name, sharding.root, sharding.outline, deps)]
        validated += [_validate(ctx, source_name, shard) for shard in sharding.shards]
    else:
        validated = [_validate(ctx, source_name, document, deps = deps)]

    return [
        DefaultInfo(files = depset([schema])),
        OutputGroupInfo(_validation = depset(validated)),
        PulumiSchemaInfo(schema = schema),
        SchemaInputsInfo(
            closure = merge_schemas([deps], package, document),
            deps = deps,
            document = document,
            package = package,
            sharding = sharding,
            source_name = source_name,
        ),
    ]

pulumi_schema = rule(
    implementation = _pulumi_schema_impl,
    doc = """A Pulumi package schema, from a file or from a provider built in this workspace.

Its output is the schema as JSON, with sorted keys and its final version. The
schema is validated once, whatever is generated from it.""",
    attrs = {
        "deps": attr.label_list(
            doc = "The schemas of the packages that this one's `$ref`s and `dependencies` name.",
            providers = [SchemaInputsInfo],
        ),
        "env": attr.string_dict(
            doc = "Environment variables for the provider, which inherits none. The values are taken as they are.",
        ),
        "parameters": attr.string_list(
            doc = "Arguments for the provider's Parameterize call, as after `pulumi package add <provider>`.",
        ),
        "provider": attr.label(
            doc = "A provider plugin to ask for the schema, in place of `src`: any executable, such as a `go_binary`, a `js_binary` or a `py_binary`.",
            allow_files = True,
            cfg = "exec",
            executable = True,
        ),
        "shards": attr.int(
            doc = """Into how many actions to split validation and each language's generation. An edit then
regenerates one shard. The output is the same for every value; 16 suits a schema above 8 MB.""",
            default = 1,
        ),
        "src": attr.label(
            doc = "The schema: YAML if its name ends in `.yaml` or `.yml`, and JSON otherwise.",
            allow_single_file = True,
        ),
        "stamp": attr.int(
            doc = "Whether to read `version_key`: 1 always, 0 never, -1 under `--stamp`.",
            default = -1,
            values = [-1, 0, 1],
        ),
        "version": attr.string(
            doc = """The package's semantic version, in place of the schema's own. With `version_flag` or
`version_key` it is the placeholder for builds in which they give none.""",
        ),
        "version_flag": attr.label(
            doc = "A string build setting whose value, unless empty, overrides `version`.",
            aspects = [setting_value],
        ),
        "version_key": attr.string(
            doc = "A workspace status key, starting with `STABLE_`, whose value is the version in a stamped build.",
        ),
        "_stamp_setting": attr.label(default = "//rules/private:stamp_setting"),
    } | GENERATE_ATTRS,
    provides = [PulumiSchemaInfo],
    exec_groups = exec_groups([TOOLCHAIN_TYPE, GENERATORS_TYPE]),
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE],
)
