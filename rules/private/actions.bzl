"""The one place that turns a command of the tool into an action."""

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

def run_tool(ctx, *, mnemonic, progress_message, args, inputs, outputs, tools = [], resource_set = None, loopback = False, hermetic = True, stamped = False):
    """Runs the tool with a fixed environment and no network.

    Args:
      ctx: The context of a rule that has TOOLCHAIN_TYPE among its toolchains.
      mnemonic: The action's mnemonic.
      progress_message: What Bazel shows while it runs.
      args: From `new_args`. Add Files rather than their paths, or path mapping breaks.
      inputs: A list or depset of Files.
      outputs: A list of Files.
      tools: Executables that the tool starts.
      resource_set: `heavy_action` or `compiler_action`, for an action that needs more than Bazel assumes.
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
    ctx.actions.run(
        executable = ctx.toolchains[TOOLCHAIN_TYPE].tool,
        arguments = [args],
        inputs = inputs,
        outputs = outputs,
        tools = tools,
        # Keeps the crashes that Go cannot recover from to one line.
        env = {"GOTRACEBACK": "none"},
        use_default_shell_env = not hermetic,
        execution_requirements = requirements,
        mnemonic = mnemonic,
        progress_message = progress_message,
        resource_set = resource_set,
        toolchain = TOOLCHAIN_TYPE,
    )

def heavy_action(_os, _input_count):
    """The `resource_set` of an action that holds a whole schema or SDK in memory."""
    return {"cpu": 1, "memory": 700}

def compiler_action(_os, _input_count):
    """The `resource_set` of an action that runs a compiler."""
    return {"cpu": 1, "memory": 1500}
