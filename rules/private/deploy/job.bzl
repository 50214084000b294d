"""Gathers what a deployment runs, and checks that it has its program's plugins."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "exec_groups")
load("//rules/private/common:providers.bzl", "PinnedInfo", "PluginInfo", "PulumiProgramInfo")
load("//rules/private/schema:stamp.bzl", "SettingInfo")

DeploymentJobInfo = provider(
    doc = "What the runnable targets of a deployment share.",
    fields = {
        "job": "File: a `deploy.Job`.",
        "runfiles": "runfiles: all that it names.",
    },
)

def _executable_plugin(target):
    executable = target[DefaultInfo].files_to_run.executable
    words = executable.basename.removesuffix(".exe").split("-", 2) if executable else []
    if len(words) != 3 or words[0] != "pulumi" or words[1] not in ("language", "resource"):
        fail("plugins takes executables called pulumi-resource-<name> or pulumi-language-<name>, pulumi_plugin targets " +
             "and the repositories of pulumi.plugin; {} is none of them".format(target.label))
    return {"executable": executable.short_path, "kind": words[1], "name": words[2]}, executable

def _plugin(ctx, target, args, inputs):
    """Returns a `deploy.Plugin` and its runfiles."""
    plugin = {"kind": "resource", "label": str(target.label)}
    if PinnedInfo in target:
        pinned = target[PinnedInfo]
        plugin |= {"folder": pinned.executable.short_path.rpartition("/")[0], "label": "the pulumi.plugin " + pinned.name, "name": pinned.name, "version": pinned.version}
        return plugin, ctx.runfiles(transitive_files = pinned.files)
    if PluginInfo in target:
        platform = ctx.attr._platform[SettingInfo].value
        archive = target[PluginInfo].archives.get(platform)
        if not archive:
            fail("{} is not built for {}; add that to its platforms".format(target.label, platform or "this platform"))
        args.add_all([plugin["label"], target[PluginInfo].package], before_each = "--package")
        inputs.append(target[PluginInfo].package)
        return plugin | {"archive": archive.short_path}, ctx.runfiles([archive])
    fields, executable = _executable_plugin(target)
    return plugin | fields, ctx.runfiles([executable]).merge(target[DefaultInfo].default_runfiles)

def _stack(ctx):
    if ctx.attr.is_test:
        if "/" in ctx.attr.stack:
            fail("a test's backend has no organizations; set stack = \"{}\"".format(ctx.attr.stack.rpartition("/")[2]))
        return ctx.attr.stack
    config = ctx.file.stack_config
    name = config.basename.removeprefix("Pulumi.").removesuffix(".yaml")
    if config.basename != "Pulumi.{}.yaml".format(name):
        fail("stack_config must be called Pulumi.<stack>.yaml, not {}".format(config.basename))
    if not config.is_source or config.owner.workspace_name:
        fail("stack_config must be a file in this workspace's source tree, since the CLI writes to it")
    if ctx.attr.stack and ctx.attr.stack.rpartition("/")[2] != name:
        fail("the CLI reads the stack {} from Pulumi.{}.yaml, but stack_config is {}".format(ctx.attr.stack, ctx.attr.stack.rpartition("/")[2], config.basename))
    return ctx.attr.stack or name

def _impl(ctx):
    program = ctx.attr.program[PulumiProgramInfo]
    cli = ctx.attr._cli[PinnedInfo] if PinnedInfo in ctx.attr._cli else None
    config, stack = ctx.file.stack_config, _stack(ctx)
    job = ctx.actions.declare_file(ctx.label.name + ".json")
    args, inputs = new_args(ctx, "plan-deployment"), [program.directory, program.requirements]
    plugins = [_plugin(ctx, target, args, inputs) for target in ctx.attr.plugins]
    args.add("--job", json.encode({
        "cli": cli.executable.short_path if cli else "",
        "config": config.short_path if config else "",
        "expected": ctx.attr.expected_outputs,
        "label": "//{}:{}".format(ctx.label.package, ctx.attr.deployment),
        "language": program.language,
        "module": ctx.attr.module,
        "package": ctx.label.package,
        "plugins": [plugin for plugin, _ in plugins],
        "program": "//{}:{}".format(ctx.attr.program.label.package, ctx.attr.program.label.name),
        "project": program.directory.short_path,
        "stack": stack,
    }))
    args.add_all("--project", [program.directory], expand_directories = False)
    args.add("--requirements", program.requirements)
    args.add("--out", job)
    run_tool(ctx, mnemonic = "PulumiPlanDeployment", progress_message = "Checking the plugins of %{label}", args = args, inputs = inputs, outputs = [job])

    # Outside a test the CLI reads the configuration in the source tree, so it reaches no action and no cache.
    files = [job, program.directory] + ([config] if config and ctx.attr.is_test else [])
    runfiles = ctx.runfiles(files, transitive_files = cli.files if cli else None).merge_all([runfiles for _, runfiles in plugins])
    return [DefaultInfo(files = depset([job])), DeploymentJobInfo(job = job, runfiles = runfiles)]

deployment_job = rule(
    implementation = _impl,
    doc = "The job of a `pulumi_deployment` or a `pulumi_deployment_test`, whose attributes these are.",
    attrs = {
        "deployment": attr.string(doc = "That target's name."),
        "expected_outputs": attr.string_dict(),
        "is_test": attr.bool(),
        "module": attr.string(doc = "The name of the module that declares it."),
        "plugins": attr.label_list(allow_files = True),
        "program": attr.label(mandatory = True, providers = [PulumiProgramInfo]),
        "stack": attr.string(),
        "stack_config": attr.label(allow_single_file = True),
        "_cli": attr.label(default = "@pulumi_codegen_toolchains//cli"),
        "_platform": attr.label(default = "//rules/private/release:plugin_platform"),
    },
    exec_groups = exec_groups([]),
    toolchains = [TOOLCHAIN_TYPE],
)
