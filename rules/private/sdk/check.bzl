"""Check: fails the build of an SDK that would not compile or load."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "add_schemas")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB")
load("//rules/private/common:providers.bzl", "SchemaInputsInfo")
load("//rules/private/toolchain:generators.bzl", "add_generator")
load(":description.bzl", "SdkDescriptionInfo")

def check_sources(ctx, parts, sound):
    """Declares the check of one language.

    Args:
      ctx: The context of `sdk_sources`.
      parts: As in `SdkPartsInfo`.
      sound: As `generate_shards` returns it.

    Returns:
      An empty File, which whatever hands on the sources takes as an input. In `_validation` it
      would reach every dependent of the SDK, which would then build, and fail for, all its languages.
    """
    schema, sdk = ctx.attr.schema[SchemaInputsInfo], ctx.attr.description[SdkDescriptionInfo]
    marker = ctx.actions.declare_file(ctx.label.name + ".checked")
    args = new_args(ctx, "check")
    args.add("--sdk", sdk.description)
    args.add("--language", ctx.attr.language)
    args.add_all(parts, before_each = "--part")
    args.add_all(sound, before_each = "--sound")
    args.add("--out", marker)
    args.add("--document", schema.document)
    args.add("--source-name", schema.source_name)
    args.add_all(ctx.attr.extra_files.values() + ctx.attr.replace_files.values(), before_each = "--written")
    add_schemas(args, sdk.dependency_schemas)
    run_tool(
        ctx,
        mnemonic = "PulumiCheck",
        progress_message = "Checking %{label}",
        args = args,
        inputs = depset([sdk.description, schema.document] + parts + sound, transitive = [sdk.dependency_schemas.files]),
        outputs = [marker],
        tools = [add_generator(ctx, args)],
        memory_mb = HEAVY_MB,
    )
    return marker
