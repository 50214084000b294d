"""Compiles a Node.js SDK."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "HEAVY_MB", "heavy_toolchain")

TYPESCRIPT_TOOLCHAIN_TYPE = Label("//rules:typescript_toolchain_type")

def _declare(ctx, name):
    return ctx.actions.declare_file("{}.tsc/{}.zip".format(ctx.label.name, name))

def _root_units(ctx, sources):
    settings = _declare(ctx, "settings")
    units = [_declare(ctx, "unit{}".format(i)) for i in range(4 if sources.shards else 1)]
    args = new_args(ctx, "typescript-units")
    parts = sources.parts[:1] + sources.body
    args.add("--sdk", sources.description)
    args.add_all(parts, before_each = "--part")
    args.add("--settings-out", settings)
    args.add_all(units, before_each = "--out")
    run_tool(
        ctx,
        mnemonic = "PulumiSelectCode",
        progress_message = "Selecting the code of %{label}",
        args = args,
        inputs = parts + [sources.description],
        outputs = [settings] + units,
    )
    return settings, units

def compile_typescript(ctx, sources):
    """Compiles generated code in units, so that an edit recompiles little and a new version nothing.

    Args:
      ctx: The context of a rule that has TYPESCRIPT_TOOLCHAIN_TYPE among its toolchains.
      sources: The SdkPartsInfo.

    Returns:
      A list of zips of the compiler's output.
    """
    typescript = heavy_toolchain(ctx, TYPESCRIPT_TOOLCHAIN_TYPE)
    if sources.has_own_code:
        # The declarations of other code can depend on any file that it imports.
        settings, units = [], [sources.parts]
    else:
        found, root_units = _root_units(ctx, sources)
        settings, units = [found], [[unit] for unit in root_units] + sources.shards
    outputs = []
    for i, unit in enumerate(units):
        outputs.append(_declare(ctx, i))
        args = new_args(ctx, "tsc")
        args.add("--compiler", typescript.compiler)
        args.add_all(unit, before_each = "--part")
        args.add_all(settings, before_each = "--settings")
        args.add("--out", outputs[i])
        run_tool(
            ctx,
            mnemonic = "PulumiTsc",
            progress_message = "Compiling %{{label}}, part {} of {}".format(i + 1, len(units)),
            args = args,
            # The check goes first, since its message names the member at fault.
            inputs = depset(unit + settings + sources.checked, transitive = [typescript.files]),
            outputs = [outputs[i]],
            memory_mb = HEAVY_MB if len(units) > 1 else COMPILER_MB,
        )
    return outputs
