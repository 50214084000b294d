"""Gathers what a deployment runs, and checks that it has its program's plugins."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "exec_groups")
load("//rules/private/common:providers.bzl", "ComponentInfo", "PinnedInfo", "PluginInfo", "PulumiProgramInfo", "SchemaInputsInfo", "TerraformInfo")
load("//rules/private/schema:stamp.bzl", "SettingInfo")
load("//rules/private/terraform:deploying.bzl", "ASK_FOR_BINARIES")

DeploymentJobInfo = provider(
    doc = "What the runnable targets of a deployment share.",
    fields = {
        "is_test": "bool: whether it is a test's.",
        "job": "File: a `deploy.Job`.",
        "order": "depset[Label]: this job after all those whose stacks it reads, at any remove.",
        "runfiles": "runfiles: all that its own targets need.",
        "test_runfiles": "runfiles: all that a test needs in order to deploy it, and the stacks that it reads.",
    },
)

def _executable_plugin(target):
    executable = target[DefaultInfo].files_to_run.executable
    words = executable.basename.removesuffix(".exe").split("-", 2) if executable else []
    if len(words) != 3 or words[0] != "pulumi" or words[1] not in ("language", "resource"):
        fail("plugins takes executables called pulumi-resource-<name> or pulumi-language-<name>, components, pulumi_plugin and " +
             "pulumi_terraform_provider targets, and the repositories of pulumi.plugin; {} is none of them".format(target.label))
    return {"executable": executable.short_path, "kind": words[1], "name": words[2]}, executable

def _add_pair(args, inputs, flag, target, file):
    args.add_all([str(target.label), file], before_each = flag)
    inputs.append(file)

def _policy(target):
    """Returns a `deploy.Policy` and the Files that it names."""
    info = target[DefaultInfo]
    files, executable = info.files.to_list(), info.files_to_run.executable
    if any([file.basename == "PulumiPolicy.yaml" or file.is_directory for file in files]):
        return {"files": [file.short_path for file in files], "label": str(target.label)}, files
    if not executable:
        fail("policy_packs takes executables, and filegroups that hold a PulumiPolicy.yaml; {} is neither".format(target.label))
    return {"executable": executable.short_path, "label": str(target.label)}, [executable]

def _plugin(ctx, target, args, inputs):
    """Returns a `deploy.Plugin` and its runfiles."""
    plugin = {"kind": "resource", "label": str(target.label)}
    if PinnedInfo in target:
        pinned = target[PinnedInfo]
        if pinned.kind == "terraform":
            fail("{} is only a Terraform provider's binary; give plugins the pulumi_terraform_provider that takes it".format(pinned.label))
        if pinned.kind != "resource":
            fail("{} is a {}, which a deployment does not use; remove it from plugins".format(pinned.label, pinned.kind))
        plugin |= {"folder": pinned.executable.short_path.rpartition("/")[0], "label": "the pulumi.plugin " + pinned.name, "name": pinned.name, "version": pinned.version}
        return plugin, ctx.runfiles(transitive_files = pinned.files)
    if TerraformInfo in target:
        info = target[TerraformInfo]
        _add_pair(args, inputs, "--package", target, target[SchemaInputsInfo].package)
        provider = {"binary": info.binary.executable.short_path, "label": info.binary.label, "source": info.source, "version": info.version}
        return plugin | {"executable": info.bridge.executable.short_path, "terraform": provider}, info.binary.runfiles.merge(info.bridge.runfiles)
    if PluginInfo in target:
        platform = ctx.attr._platform[SettingInfo].value
        archive = target[PluginInfo].archives.get(platform)
        if not archive:
            fail("{} is not built for {}; add that to its platforms".format(target.label, platform or "this platform"))
        _add_pair(args, inputs, "--package", target, target[PluginInfo].package)
        component = target[PluginInfo].component
        if component:
            _add_pair(args, inputs, "--component", target, component.requirements)
        return plugin | {"archive": archive.short_path, "isComponent": bool(component)}, ctx.runfiles([archive])
    if ComponentInfo in target:
        _add_pair(args, inputs, "--schema", target, target[ComponentInfo].schema)
        _add_pair(args, inputs, "--component", target, target[ComponentInfo].requirements)
        return plugin | {"executable": target[DefaultInfo].files_to_run.executable.short_path}, target[DefaultInfo].default_runfiles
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

def _references(ctx):
    for target in ctx.attr.stack_references:
        if DeploymentJobInfo not in target or (target[DeploymentJobInfo].is_test and not ctx.attr.is_test):
            fail("stack_references takes pulumi_deployment targets, and for a test also other tests; {} is not one".format(target.label))
    return [target[DeploymentJobInfo] for target in ctx.attr.stack_references]

def _impl(ctx):
    program = ctx.attr.program[PulumiProgramInfo]
    cli = ctx.attr._cli[PinnedInfo] if PinnedInfo in ctx.attr._cli else None
    config, stack = ctx.file.stack_config, _stack(ctx)
    job = ctx.actions.declare_file(ctx.label.name + ".json")
    args, inputs = new_args(ctx, "plan-deployment"), [program.directory, program.requirements]
    plugins = [_plugin(ctx, target, args, inputs) for target in ctx.attr.plugins]
    policies = [_policy(target) for target in ctx.attr.policy_packs]
    references = _references(ctx)
    args.add("--job", json.encode({
        "binary": program.binary.short_path if program.binary else "",
        "cli": cli.executable.short_path if cli else "",
        "config": config.short_path if config else "",
        "expected": ctx.attr.expected_outputs,
        "label": "//{}:{}".format(ctx.label.package, ctx.attr.deployment),
        "module": ctx.attr.module,
        "package": ctx.label.package,
        "plugins": [plugin for plugin, _ in plugins],
        "policies": [policy for policy, _ in policies],
        "program": "//{}:{}".format(ctx.attr.program.label.package, ctx.attr.program.label.name),
        "project": program.directory.short_path,
        "references": [reference.job.short_path for reference in references],
        "settings": program.settings.short_path if program.settings else "",
        "stack": stack,
    }))
    args.add_all("--project", [program.directory], expand_directories = False)
    args.add("--requirements", program.requirements)
    args.add("--out", job)
    run_tool(ctx, mnemonic = "PulumiPlanDeployment", progress_message = "Checking the plugins of %{label}", args = args, inputs = inputs, outputs = [job])

    files = [job] + [reference.job for reference in references] + [file for _, named in policies for file in named]
    runfiles = ctx.runfiles(files + [program.directory], transitive_files = cli.files if cli else None).merge_all(
        [runfiles for _, runfiles in plugins] + [target[DefaultInfo].default_runfiles for target in [ctx.attr.program] + ctx.attr.policy_packs],
    )

    # Outside a test the CLI reads the configuration in the source tree, so it reaches no action and no cache.
    copied = ctx.runfiles([config] if config and ctx.attr.config_exists else [])
    test_runfiles = runfiles.merge_all([copied] + [reference.test_runfiles for reference in references])
    return [DefaultInfo(files = depset([job])), DeploymentJobInfo(
        is_test = ctx.attr.is_test,
        job = job,
        order = depset([ctx.label], transitive = [reference.order for reference in references], order = "postorder"),
        runfiles = test_runfiles if ctx.attr.is_test else runfiles,
        test_runfiles = test_runfiles,
    )]

deployment_job = rule(
    implementation = _impl,
    doc = "The job of a `pulumi_deployment` or a `pulumi_deployment_test`, whose attributes these are.",
    attrs = {
        "config_exists": attr.bool(default = True),
        "deployment": attr.string(doc = "That target's name."),
        "expected_outputs": attr.string_dict(),
        "for_another_machine": attr.bool(),
        "is_test": attr.bool(),
        "module": attr.string(doc = "The name of the module that declares it."),
        "plugins": attr.label_list(allow_files = True, cfg = ASK_FOR_BINARIES),
        "policy_packs": attr.label_list(allow_files = True),
        "program": attr.label(mandatory = True, providers = [PulumiProgramInfo]),
        "stack": attr.string(),
        "stack_config": attr.label(allow_single_file = True),
        "stack_references": attr.label_list(),
        "_cli": attr.label(default = "@pulumi_codegen_toolchains//cli"),
        "_platform": attr.label(default = "//rules/private/release:plugin_platform"),
    },
    exec_groups = exec_groups([]),
    toolchains = [TOOLCHAIN_TYPE],
)
