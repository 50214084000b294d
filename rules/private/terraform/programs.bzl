"""Takes a program from a label, whether that is pinned, built here or a plain file."""

load("//rules/private/common:providers.bzl", "PinnedInfo")

def program_of(ctx, target, attribute):
    """Finds what a target runs.

    Args:
      ctx: The rule's context.
      target: The value of an attribute.
      attribute: That attribute's name.

    Returns:
      A struct: the `executable`, the `label` for messages, the `tool` for an action, and the `runfiles`.
    """
    if PinnedInfo in target:
        pinned = target[PinnedInfo]
        return struct(executable = pinned.executable, label = pinned.label, runfiles = ctx.runfiles(transitive_files = pinned.files), tool = pinned.files)
    info = target[DefaultInfo]
    label = str(target.label).lstrip("@") if not target.label.workspace_name else str(target.label)
    executable = info.files_to_run.executable
    if not executable:
        fail("{} must be one executable, and {} is not".format(attribute, label))
    return struct(executable = executable, label = label, runfiles = ctx.runfiles([executable]).merge(info.default_runfiles), tool = info.files_to_run)
