"""The parts of an SDK's sources that depend on neither its version nor its dependencies."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB")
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

def _run(ctx, command, mnemonic, verb, sharding, document, inputs, outputs):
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
        memory_mb = HEAVY_MB,
    )

def _generate(ctx, sharding, document, inputs, outputs):
    _run(ctx, "generate-shard", "PulumiGenerateShard", "Generating", sharding, document, inputs, outputs)

def generate_shards(ctx, sharding, screened):
    """Declares the actions of all pieces of a schema but its root.

    Args:
      ctx: The context of `sdk_sources`.
      sharding: As in `SchemaInputsInfo`, or None.
      screened: Whether to check each piece apart, which spares the SDK's check those that pass.

    Returns:
      A struct of `shards` and `units`, as in `SdkPartsInfo`, and `sound`, Files that list what has passed.
    """
    if not sharding:
        return struct(shards = [], sound = [], units = [])
    large, context = declare_part(ctx, "large.zip"), declare_part(ctx, "large.context")
    _generate(ctx, sharding, sharding.large, [], [("--out", large), ("--context-out", context)])
    parts, leaves, sound = [], [], []
    for i, shard in enumerate(sharding.shards):
        parts.append(declare_part(ctx, "shard{}.zip".format(i)))
        leaves.append(declare_part(ctx, "leaves{}.zip".format(i)))
        outputs = [("--out", parts[i]), ("--leaves-out", leaves[i])]
        if screened:
            sound.append(declare_part(ctx, "shard{}.sound".format(i)))
            outputs.append(("--sound-out", sound[i]))
        _generate(ctx, sharding, shard, [("--leaves", sharding.leaves[i])], outputs)
    if screened:
        sound.append(declare_part(ctx, "large.sound"))
        inputs = [("--context", context)] + [("--part", part) for part in [large] + leaves]
        _run(ctx, "screen", "PulumiScreen", "Checking", sharding, sharding.large, inputs, [("--out", sound[-1])])
    return struct(
        shards = [[large]] + [list(pair) for pair in zip(parts, leaves)],
        sound = sound,
        units = [[large] + leaves] + [[part] for part in parts],
    )
