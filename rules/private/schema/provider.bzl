"""Asks a provider for its schema."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB")
load("//rules/private/common:sources.bzl", "add_sources")

def get_schema(ctx, provider, output, parameters = [], env = {}, component = None):
    """Declares the action that runs a provider.

    Args:
      ctx: The context of a rule that has TOOLCHAIN_TYPE among its toolchains.
      provider: An executable target in the exec configuration.
      output: The JSON file to write.
      parameters: Arguments for its Parameterize call.
      env: Its environment.
      component: Its ComponentInfo, if it has one.
    """
    executable = provider[DefaultInfo].files_to_run
    args = new_args(ctx, "get-schema")
    args.add("--provider", executable.executable)
    args.add_all(parameters, format_each = "--parameter=%s")
    if component:
        args.add(component.download_url, format = "--download-url=%s")
        add_sources(args, "--src", component.srcs, ctx.label)
    args.add("--out", output)
    run_tool(
        ctx,
        mnemonic = "PulumiGetSchema",
        progress_message = "Asking the provider of %{label} for its schema",
        args = args,
        inputs = component.srcs if component else [],
        outputs = [output],
        tools = [executable],
        memory_mb = HEAVY_MB,
        default_group = True,
        # A js_binary refuses to start in an action without it.
        env = {"BAZEL_BINDIR": "."} | env,
        loopback = True,
    )
