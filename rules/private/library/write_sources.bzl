"""pulumi_write_sources: generated sources in the workspace, and a test that they are current."""

load("//rules/private/common:attributes.bzl", "for_non_test", "without")
load("//rules/private/common:executable.bzl", "EXECUTABLE_ATTRS", "EXECUTABLE_TOOLCHAINS", "TEST_ATTRS", "tool_as_executable")

def _in_workspace(ctx, path):
    return ctx.label.package + "/" + path if ctx.label.package else path

def _impl(ctx):
    if ctx.label.workspace_name:
        fail("{} is in another repository, so it would write its files there. Declare it in your own workspace.".format(ctx.label))
    folders = []
    for src, destination in ctx.attr.srcs.items():
        files = src[DefaultInfo].files.to_list()
        if len(files) != 1 or not files[0].is_directory:
            fail("{} in srcs must give one directory. Name one language of an SDK, such as :sdk.go, or a program.".format(src.label))
        folders.append(struct(source = files[0].short_path, destination = _in_workspace(ctx, destination)))
    job = struct(
        label = "//{}:{}".format(ctx.label.package, ctx.attr.writer),
        folders = folders,
        subpackages = [_in_workspace(ctx, path) for path in ctx.attr.subpackages],
    )
    return tool_as_executable(ctx, ctx.files.srcs + ctx.files.written, {"PULUMI_WRITE_SOURCES_JOB": json.encode(job)})

_ATTRS = {
    "srcs": attr.label_keyed_string_dict(doc = "Generated directories and their destinations.", allow_empty = False),
    "subpackages": attr.string_list(doc = "The Bazel packages inside the destinations."),
    "writer": attr.string(doc = "The name of the target that writes."),
    "written": attr.label_list(doc = "What the destinations hold now.", allow_files = True),
}

_write_sources = rule(
    implementation = _impl,
    doc = "Syncs generated directories into the workspace.",
    attrs = _ATTRS | EXECUTABLE_ATTRS,
    executable = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

_written_sources_test = rule(
    implementation = _impl,
    doc = "Fails when the workspace differs from generated directories.",
    attrs = _ATTRS | TEST_ATTRS,
    test = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

def _check_destinations(destinations):
    for i, destination in enumerate(destinations):
        if [part for part in destination.split("/") if part in ["", ".", ".."]] or [c for c in "\\:*".elems() if c in destination]:
            fail("The destination {} is not a folder below this package. Give a relative path such as \"sdk/go\".".format(repr(destination)))
        for other in destinations[:i] + destinations[i + 1:]:
            if (other + "/").startswith(destination + "/"):
                fail("The destinations {} and {} overlap. Give each source its own folder.".format(repr(destination), repr(other)))

def pulumi_write_sources(name, srcs, **kwargs):
    """Keeps a copy of generated sources in the workspace.

    `bazel run :<name>` writes the copy, and the test `:<name>_test` fails when it
    has drifted. Each destination gets a `.pulumi-sources.json`, to be committed,
    that lists what was written. Files that it does not list are left alone.

    Args:
      name: The name of the target that writes.
      srcs: Maps a target whose output is one directory, such as `:sdk.go` or a
        `pulumi_program`, to its destination: a folder below this package.
      **kwargs: Common attributes, for both targets. `args`, such as `--overwrite`, reach only the one that
        writes, and those of tests, such as `size`, only the test.
    """
    destinations = srcs.values()
    _check_destinations(destinations)
    contents = [destination + "/**" for destination in destinations]
    _write_sources(name = name, srcs = srcs, writer = name, args = ["write-sources"] + (kwargs.get("args") or []), **for_non_test(without(kwargs, "args")))
    _written_sources_test(
        name = name + "_test",
        size = kwargs.get("size") or "small",
        srcs = srcs,
        writer = name,
        written = native.glob(contents, exclude = ["**/node_modules/**"], allow_empty = True),
        subpackages = native.subpackages(include = contents, allow_empty = True),
        args = ["check-sources"],
        **without(kwargs, "args", "output_licenses", "size")
    )
