"""pulumi_deployment and pulumi_deployment_test: Pulumi's CLI on a project."""

load("//rules/private/common:attributes.bzl", "for_helper", "for_test_input", "with_tags", "without")
load("//rules/private/common:clients.bzl", "CLIENT_TAGS", "CLIENT_VARIABLES")
load("//rules/private/common:exec_groups.bzl", "exec_groups")
load("//rules/private/common:executable.bzl", "EXECUTABLE_ATTRS", "EXECUTABLE_TOOLCHAINS", "TEST_ATTRS", "given_arguments", "given_environment", "tool_as_executable")
load("//rules/private/terraform:deploying.bzl", "is_for_another_machine")
load(":group.bzl", "MembersInfo")
load(":job.bzl", "DeploymentJobInfo", "deployment_job")

_JOB_ATTRS = {"job": attr.label(doc = "What to run.", mandatory = True, providers = [DeploymentJobInfo])}

_END_OF_ARGS = "--end-of-target-args"

def _job_variable(ctx):
    return {"DEPLOYMENT_JOB": ctx.attr.job[DeploymentJobInfo].job.short_path}

def _providers(ctx, inherited = []):
    info = ctx.attr.job[DeploymentJobInfo]
    return tool_as_executable(ctx, [], _job_variable(ctx), inherited, runfiles = [info.runfiles]) + [info]

def _deployment_impl(ctx):
    if ctx.attr.args[-1] != _END_OF_ARGS:
        return _providers(ctx)
    member = struct(args = given_arguments(ctx), env = given_environment(ctx) | _job_variable(ctx), label = "//{}:{}".format(ctx.label.package, ctx.label.name))
    return _providers(ctx) + [MembersInfo(members = {ctx.attr.job.label: member}, order = ctx.attr.job[DeploymentJobInfo].order)]

def _test_impl(ctx):
    return _providers(ctx, CLIENT_VARIABLES)

_pulumi_deployment = rule(
    implementation = _deployment_impl,
    doc = "Passes its arguments to the CLI.",
    attrs = _JOB_ATTRS | EXECUTABLE_ATTRS,
    exec_groups = exec_groups([]),
    executable = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

_pulumi_deployment_test = rule(
    implementation = _test_impl,
    doc = "Deploys, checks and destroys.",
    attrs = _JOB_ATTRS | TEST_ATTRS,
    exec_groups = exec_groups([]),
    test = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

def _job(name, common, **attrs):
    deployment_job(
        name = name + ".job",
        deployment = name,
        for_another_machine = is_for_another_machine(),
        module = native.module_name() or "",
        **(without(common, "memory_gb") | attrs)
    )
    return name + ".job"

def _may_exist(file):
    """Reports whether a test can ask for a stack's file, which Bazel can tell only of one in this package."""
    if type(file) != "string" or file.startswith(("//", "@")):
        return True
    return bool(native.glob([file.removeprefix(":")], allow_empty = True))

def pulumi_deployment(name, program, stack_config, plugins = [], stack = "", args = [], policy_packs = [], stack_references = [], **kwargs):
    """Runs Pulumi's CLI on a program, with the plugins that it needs and the user's own backend.

    | Target | `bazel run` gives |
    |---|---|
    | `<name>` | The CLI, with what follows `--`, such as `config set region eu`. |
    | `<name>.preview`, `<name>.up`, `<name>.destroy` | That command. More of its flags may follow `--`. |

    Args:
      name: The target's name, and the prefix of the others.
      program: A `pulumi_program`, in any language.
      stack_config: The stack's `Pulumi.<stack>.yaml`, in the source tree. The CLI reads and writes it there, and makes it if it is missing.
      plugins: Executables called `pulumi-resource-<name>` or `pulumi-language-<name>`, components, `pulumi_plugin` and
        `pulumi_terraform_provider` targets, and repositories of `pulumi.plugin`. The build fails if the program needs a provider that is not among them.
      stack: The stack's full name, such as `acme/prod`, for a backend that needs more than the name in `stack_config`.
      args: Flags such as `--refresh` for `preview`, `up`, `watch` and `destroy`. Each of those commands
        gets the flags that it accepts, whichever target runs it.
      policy_packs: The policy packs that every preview and update must pass. Each is an executable, or a filegroup that holds a folder with a `PulumiPolicy.yaml`.
      stack_references: The deployments whose outputs the program reads. `up` fails until they have been deployed.
      **kwargs: `data`, `env`, and the attributes common to all executable rules.
    """
    if not stack_config:
        fail("stack_config must name the stack's Pulumi.<stack>.yaml, which need not exist yet")
    job = _job(
        name,
        for_helper(kwargs),
        config_exists = _may_exist(stack_config),
        plugins = plugins,
        policy_packs = policy_packs,
        program = program,
        stack = stack,
        stack_config = stack_config,
        stack_references = stack_references,
    )
    start = ["deploy"] + args + [_END_OF_ARGS]
    _pulumi_deployment(name = name, job = job, args = start, **kwargs)
    for command in ["destroy", "preview", "up"]:
        _pulumi_deployment(name = "{}.{}".format(name, command), job = job, args = start + [command], **kwargs)

def pulumi_deployment_test(
        name,
        program,
        plugins = [],
        stack_config = None,
        expected_outputs = {},
        size = "large",
        tags = [],
        stack = "",
        policy_packs = [],
        stack_references = [],
        **kwargs):
    """Deploys a program to a throw-away file backend, checks its outputs and that a second preview shows no change, and destroys it.

    It deletes what its own `up` has created, also after a failure, and keeps what it has imported. It installs the program's dependencies with the clients on `PATH`, and
    is therefore tagged `requires-network`, `external` and `local`.

    Args:
      name: The test's name.
      program: The `pulumi_program` to deploy.
      plugins: The providers and language hosts, as for `pulumi_deployment`.
      stack_config: A `Pulumi.<stack>.yaml` that exists, of which the test takes a copy. One with secrets needs `PULUMI_CONFIG_PASSPHRASE` in `env` or `env_inherit`.
      expected_outputs: Maps the name of a stack output to the value that it must have. Write a string as it is, and any other value as JSON. Other outputs are not compared.
      size: The test's size.
      tags: Tags to add to those that the test always has.
      stack: A fixed name for the stack. By default each run has a new one, so that names which a program makes from it are not
        those of real resources.
      policy_packs: As for `pulumi_deployment`.
      stack_references: The deployments, or their tests, whose outputs the program reads. The test deploys each to its own backend first,
        with that target's `stack_config`, and destroys it last.
      **kwargs: Attributes common to all tests, such as `env_inherit` for a cloud's credentials.
    """
    common = for_test_input(kwargs) | {"visibility": ["//visibility:private"]}
    job = _job(
        name,
        common,
        expected_outputs = expected_outputs,
        is_test = True,
        plugins = plugins,
        policy_packs = policy_packs,
        program = program,
        stack = stack,
        stack_config = stack_config,
        stack_references = stack_references,
    )
    _pulumi_deployment_test(
        name = name,
        job = job,
        size = size,
        args = ["test-deployment"] + (kwargs.get("args") or []),
        **with_tags(without(kwargs, "args") | {"tags": tags}, *CLIENT_TAGS)
    )
