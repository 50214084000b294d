"""What a schema goes through once it is a file: it is normalised, versioned, sharded and validated."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "add_schemas", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB")
load("//rules/private/common:providers.bzl", "PulumiSchemaInfo", "SchemaInputsInfo")
load("//rules/private/toolchain:generators.bzl", "add_generator")

SHARDS_ATTR = attr.int(
    doc = """The number of actions into which validation and each language's generation are split. An edit then
regenerates one shard. The output is the same for every value. Use 16 for a schema above 8 MB.""",
    default = 1,
)

# As `shard.Split.Named` has them.
_NAMED_PIECES = ["bare_large", "bare_root", "front", "large", "outline", "root", "skeleton"]

def schema_file(ctx, name):
    """Declares a file among those of a schema."""
    return ctx.actions.declare_file("{}.schema/{}".format(ctx.label.name, name))

def _sharding(ctx):
    if ctx.attr.shards < 1:
        fail("shards must be at least 1, not {}".format(ctx.attr.shards))
    if ctx.attr.shards == 1:
        return None
    return struct(
        leaves = [schema_file(ctx, "leaves{}.json".format(i)) for i in range(ctx.attr.shards)],
        major = schema_file(ctx, "major.txt"),
        shards = [schema_file(ctx, "shard{}.json".format(i)) for i in range(ctx.attr.shards)],
        undescribed_leaves = [schema_file(ctx, "undescribed_leaves{}.json".format(i)) for i in range(ctx.attr.shards)],
        **{name: schema_file(ctx, name + ".json") for name in _NAMED_PIECES}
    )

def _split(ctx, source, sharding):
    document = schema_file(ctx, "document.json")
    unversioned = schema_file(ctx, "unversioned.json")
    outputs = [document, unversioned]
    args = new_args(ctx, "split")
    args.add("--source", source)
    args.add("--document-out", document)
    args.add("--package-out", unversioned)
    if sharding:
        for name in _NAMED_PIECES:
            outputs.append(getattr(sharding, name))
            args.add("--{}-out".format(name), outputs[-1])
        args.add_all(sharding.shards, before_each = "--shard-out")
        args.add_all(sharding.leaves, before_each = "--leaves-out")
        args.add_all(sharding.undescribed_leaves, before_each = "--undescribed-leaves-out")
        outputs += sharding.shards + sharding.leaves + sharding.undescribed_leaves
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

def _set_version(ctx, unversioned, sharding, add_version):
    package = schema_file(ctx, "package.json")
    inputs, outputs = [unversioned], [package]
    args = new_args(ctx, "set-version")
    args.add("--package", unversioned)
    args.add("--label", ctx.label)
    args.add("--out", package)
    inputs += add_version(args)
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
        stamped = ctx.info_file in inputs,
    )
    return package

def _validate(ctx, source_name, document, more = None, deps = merge_schemas([])):
    marker = schema_file(ctx, document.basename + ".valid")
    args = new_args(ctx, "validate")
    args.add("--document", document)
    args.add("--source-name", source_name)
    args.add("--out", marker)
    add_schemas(args, deps)
    generator = add_generator(ctx, args)
    if more:
        args.add("--with", more)
    run_tool(
        ctx,
        mnemonic = "PulumiValidate",
        progress_message = "Validating %{{label}} ({})".format(document.basename.removesuffix(".json")),
        args = args,
        inputs = depset([document] + ([more] if more else []), transitive = [deps.files]),
        outputs = [marker],
        tools = [generator],
        memory_mb = HEAVY_MB,
    )
    return marker

def _export(ctx, document, package):
    # A folder of its own, since `src` is often called <name>.json.
    schema = schema_file(ctx, "schema.json")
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

def schema_providers(ctx, source, source_name, deps, add_version):
    """Declares a schema's actions.

    Args:
      ctx: The context of a rule with heavy actions, the generators' toolchain and SHARDS_ATTR as `shards`.
      source: The File, JSON or YAML.
      source_name: What messages call it.
      deps: Schemas: those that it may refer to.
      add_version: A function that adds the sources of the version to the Args of `set-version`, and returns their Files.

    Returns:
      The rule's providers.
    """
    sharding = _sharding(ctx)
    document, unversioned = _split(ctx, source, sharding)
    package = _set_version(ctx, unversioned, sharding, add_version)
    schema = _export(ctx, document, package)
    if sharding:
        validated = [
            _validate(ctx, source_name, sharding.front, deps = deps),
            _validate(ctx, source_name, sharding.bare_root, sharding.outline, deps),
            _validate(ctx, source_name, sharding.bare_large),
        ]
        validated += [_validate(ctx, source_name, shard, leaves) for shard, leaves in zip(sharding.shards, sharding.leaves)]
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
