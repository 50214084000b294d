"""The one place that turns a command of the tool into an action."""

load(":exec_groups.bzl", "heavy_group", "heavy_toolchain", "resource_set")

TOOLCHAIN_TYPE = Label("//rules:toolchain_type")

def new_args(ctx, command):
    """Starts the command line of one of the tool's commands.

    Args:
      ctx: The rule's context.
      command: The command's name.

    Returns:
      An Args object that spills into a param file when it grows long.
    """
    args = ctx.actions.args()
    args.set_param_file_format("multiline")
    args.use_param_file("@%s")
    args.add(command)
    return args

def run_tool(ctx, *, mnemonic, progress_message, args, inputs, outputs, tools = [], memory_mb = None, default_group = False, env = {}, loopback = False, hermetic = True, stamped = False):
    """Runs the tool with a fixed environment and no network.

    Args:
      ctx: The context of a rule that has TOOLCHAIN_TYPE among its toolchains.
      mnemonic: The action's mnemonic.
      progress_message: What Bazel shows while it runs.
      args: From `new_args`. Add Files rather than their paths, or path mapping breaks.
      inputs: A list or depset of Files.
      outputs: A list of Files.
      tools: Executables that the tool starts.
      memory_mb: HEAVY_MB or COMPILER_MB. It makes the action a heavy one, which runs in `heavy_group`.
      default_group: Whether a heavy action stays in the default group, for which a `cfg = "exec"` tool is built.
      env: Environment variables.
      loopback: Whether the tool talks to a process of its own over loopback.
      hermetic: False for a language host's own Pack, which gets the network and `--action_env`.
      stamped: Whether `ctx.info_file` is among the inputs.
    """
    requirements = {"block-network": "", "supports-path-mapping": ""}
    if loopback or stamped:
        # A plugin's runfiles are not mapped along with its path, and the status
        # file, which has no configuration in its path, is mapped to a broken one.
        requirements.pop("supports-path-mapping")
    if not hermetic:
        requirements.pop("block-network")
        requirements["requires-network"] = ""
    group = heavy_group(ctx) if memory_mb and not default_group else None
    placement = {"exec_group": group} if group else {"toolchain": TOOLCHAIN_TYPE}
    ctx.actions.run(
        executable = (heavy_toolchain(ctx, TOOLCHAIN_TYPE) if group else ctx.toolchains[TOOLCHAIN_TYPE]).tool,
        arguments = [args],
        inputs = inputs,
        outputs = outputs,
        tools = tools,
        # Keeps the crashes that Go cannot recover from to one line.
        env = {"GOTRACEBACK": "none"} | env,
        use_default_shell_env = not hermetic,
        execution_requirements = requirements,
        mnemonic = mnemonic,
        progress_message = progress_message,
        resource_set = resource_set(ctx, memory_mb) if memory_mb else None,
        **placement
    )
