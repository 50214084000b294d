"""pulumi_deployment_group: one command of the CLI on several stacks."""

load("//rules/private/common:exec_groups.bzl", "exec_groups")
load("//rules/private/common:executable.bzl", "EXECUTABLE_ATTRS", "EXECUTABLE_TOOLCHAINS", "tool_as_executable")

MembersInfo = provider(
    doc = "What a group reads of a deployment, or of another group.",
    fields = {
        "members": "dict[Label, struct]: by its job's label, each deployment's `deploy.Member`.",
        "order": "depset[Label]: as in DeploymentJobInfo.",
    },
)

def _impl(ctx):
    members = {}
    for deployment in ctx.attr.deployments:
        if MembersInfo not in deployment:
            fail("deployments takes pulumi_deployment and pulumi_deployment_group targets, by their own names; {} is neither".format(deployment.label))
        members |= deployment[MembersInfo].members
    order = depset(transitive = [deployment[MembersInfo].order for deployment in ctx.attr.deployments], order = "postorder")
    group = ctx.actions.declare_file(ctx.label.name + ".members.json")
    ctx.actions.write(group, json.encode([members[job] for job in order.to_list() if job in members]))
    runfiles = [deployment[DefaultInfo].default_runfiles for deployment in ctx.attr.deployments]
    providers = tool_as_executable(ctx, [group], {"DEPLOYMENT_GROUP": group.short_path}, runfiles = runfiles)
    return providers + [MembersInfo(members = members, order = order)]

_pulumi_deployment_group = rule(
    implementation = _impl,
    doc = "Passes its arguments to each deployment in turn.",
    attrs = {"deployments": attr.label_list(allow_empty = False)} | EXECUTABLE_ATTRS,
    exec_groups = exec_groups([]),
    executable = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

def pulumi_deployment_group(name, deployments, **kwargs):
    """Runs one command of Pulumi's CLI on several stacks, in the order that their `stack_references` need. `destroy` takes the reverse order.

    It stops at the first failure, and lists what was done and what was not.

    | Target | `bazel run` gives |
    |---|---|
    | `<name>` | The command that follows `--`, such as `stack init`. |
    | `<name>.preview`, `<name>.up`, `<name>.destroy` | That command. More of its flags may follow `--`. |

    Args:
      name: The target's name, and the prefix of the others.
      deployments: `pulumi_deployment` targets and other groups. A stack that one of them reads is deployed only if it is here too.
      **kwargs: `data`, `env`, and the attributes common to all executable rules apart from `args`. Each deployment keeps its own.
    """
    if kwargs.get("args"):
        fail("give args to each pulumi_deployment, or after -- on the command line")
    _pulumi_deployment_group(name = name, deployments = deployments, **(kwargs | {"args": ["deploy-group"]}))
    for command in ["destroy", "preview", "up"]:
        _pulumi_deployment_group(name = "{}.{}".format(name, command), deployments = deployments, **(kwargs | {"args": ["deploy-group", command]}))
