"""The parts of an SDK's sources that depend on neither its version nor its dependencies."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "HEAVY_MB")
load("//rules/private/common:languages.bzl", "sdk_language")
load("//rules/private/common:providers.bzl", "SchemaInputsInfo")
load("//rules/private/toolchain:generators.bzl", "add_generator")

def declare_part(ctx, name):
    """Declares a file among the parts of `sdk_sources`."""
    return ctx.actions.declare_file("{}.parts/{}".format(ctx.label.name, name))

def start_part(ctx, command, document):
    """Starts the command line of an action that generates or screens a part.

    Args:
      ctx: The context of `sdk_sources`.
      command: The tool's command.
      document: The schema, or the piece of it.

    Returns:
      An Args object.
    """
    args = new_args(ctx, command)
    args.add("--language", ctx.attr.language)
    args.add("--document", document)
    args.add("--source-name", ctx.attr.schema[SchemaInputsInfo].source_name)
    if ctx.attr.resolve_language_markup:
        args.add("--resolve-markup")
    return args

def _run(ctx, command, mnemonic, verb, sharding, document, inputs, outputs, memory_mb):
    """Runs a command. `inputs` and `outputs` are pairs of a flag and a File."""
    args = start_part(ctx, command, document)
    inputs = [("--major", sharding.major)] + inputs
    for flag, file in inputs + outputs:
        args.add(flag, file)
    run_tool(
        ctx,
        mnemonic = mnemonic,
        progress_message = "{} %{{label}} ({})".format(verb, document.basename.removesuffix(".json")),
        args = args,
        inputs = [document] + [file for _, file in inputs],
        outputs = [file for _, file in outputs],
        tools = [add_generator(ctx, args)],
        memory_mb = memory_mb,
    )

def _generate(ctx, sharding, document, inputs, outputs, memory_mb):
    _run(ctx, "generate-shard", "PulumiGenerateShard", "Generating", sharding, document, inputs, outputs, memory_mb)

def generate_shards(ctx, sharding, body_code):
    """Declares the actions of all pieces of a schema but its root.

    Args:
      ctx: The context of `sdk_sources`.
      sharding: As in `SchemaInputsInfo`, or None.
      body_code: The body without its comments, if each piece is to be checked apart. That spares the SDK's check those that pass.

    Returns:
      A struct of `shards` and `units`, as in `SdkPartsInfo`, and `sound`, Files that list what has passed.
    """
    if not sharding:
        return struct(shards = [], sound = [], units = [])
    large = declare_part(ctx, "large.zip")
    code = [declare_part(ctx, "large.code")] if body_code else []
    types_apart = sdk_language(ctx.attr.language).types_apart
    document = sharding.bare_large if types_apart else sharding.large
    _generate(ctx, sharding, document, [], [("--out", large)] + [("--code-out", file) for file in code], COMPILER_MB)
    parts, leaves, sound = [], [], []
    for i, shard in enumerate(sharding.shards):
        parts.append(declare_part(ctx, "shard{}.zip".format(i)))
        leaves.append(declare_part(ctx, "leaves{}.zip".format(i)))
        outputs, leaves_outputs = [("--out", parts[i])], [("--leaves-out", leaves[i])]
        if body_code:
            sound.append(declare_part(ctx, "shard{}.sound".format(i)))
            code.append(declare_part(ctx, "leaves{}.code".format(i)))
            outputs.append(("--sound-out", sound[-1]))
            leaves_outputs.append(("--leaves-code-out", code[-1]))
        if types_apart:
            # Here the edit of a type changes the leaves, and should not generate a shard of other modules again.
            _generate(ctx, sharding, shard, [], outputs, HEAVY_MB)
            _run(ctx, "generate-leaves", "PulumiGenerateShard", "Generating", sharding, sharding.leaves[i], [], leaves_outputs, HEAVY_MB)
        else:
            _generate(ctx, sharding, shard, [("--leaves", sharding.undescribed_leaves[i])], outputs + leaves_outputs, HEAVY_MB)
    if body_code:
        sound.append(declare_part(ctx, "large.sound"))

        # Of the outline it reads only the package's settings.
        _run(ctx, "screen", "PulumiScreen", "Checking", sharding, sharding.outline, [("--part", file) for file in [body_code] + code], [("--out", sound[-1])], COMPILER_MB)
    return struct(
        shards = [[large]] + [list(pair) for pair in zip(parts, leaves)],
        sound = sound,
        units = [[large] + leaves] + [[part] for part in parts],
    )
