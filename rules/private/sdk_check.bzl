"""Check: fails the build of an SDK that would not compile or load."""

load(":actions.bzl", "heavy_action", "new_args", "run_tool")
load(":closures.bzl", "add_schemas")
load(":generators.bzl", "add_generator")

def add_origin(args, origin):
    """Lets a command trace a fault in the sources back to the schema.

    Args:
      args: The command line.
      origin: struct(deps, document, source_name, written), or None for what a language host
        generated. `deps` are Schemas, and `written` the destinations of the user's own files.

    Returns:
      A depset of Files for the action's inputs.
    """
    if not origin:
        return depset()
    args.add("--document", origin.document)
    args.add("--source-name", origin.source_name)
    args.add_all(origin.written, before_each = "--written")
    add_schemas(args, origin.deps)
    return depset([origin.document], transitive = [origin.deps.files])

def check_sources(ctx, description, parts, origin):
    """Declares the check of one language.

    Args:
      ctx: The context of `sdk_sources`.
      description: The SDK's Sdk message.
      parts: As in `SdkPartsInfo`.
      origin: As for `add_origin`.

    Returns:
      A list of Files, which whatever hands on the sources takes as inputs. In `_validation` they
      would reach every dependent of the SDK, which would then build, and fail for, all its languages.
    """
    if not origin or not ctx.attr.check:
        return []
    marker = ctx.actions.declare_file(ctx.label.name + ".checked")
    args = new_args(ctx, "check")
    args.add("--sdk", description)
    args.add("--language", ctx.attr.language)
    args.add_all(parts, before_each = "--part")
    args.add("--out", marker)
    traced = add_origin(args, origin)
    run_tool(
        ctx,
        mnemonic = "PulumiCheck",
        progress_message = "Checking %{label}",
        args = args,
        inputs = depset([description] + parts, transitive = [traced]),
        outputs = [marker],
        tools = [add_generator(ctx, args, ctx.attr.language)],
        resource_set = heavy_action,
    )
    return [marker]
