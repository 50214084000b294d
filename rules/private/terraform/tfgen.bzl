"""pulumi_tfgen: the schema and the metadata of a bridged provider."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:attributes.bzl", "for_sibling")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "GENERATE_ATTRS", "exec_groups")
load("//rules/private/common:sources.bzl", "add_sources")
load(":programs.bzl", "program_of")

_GROUPS = {"metadata": "bridge-metadata.json", "schema": "schema.json"}

def _programs_on_path(ctx):
    """Returns what converts the examples, by the name that it is started by."""
    if not ctx.attr.converter:
        if ctx.attr.cli or ctx.attr.plugins:
            fail("cli and plugins serve only to convert the examples; give converter too, or drop them")
        return {}
    if not ctx.attr.cli or not ctx.files.cli:
        fail("converter needs Pulumi's CLI; pin one in MODULE.bazel with pulumi.cli(version = \"3.280.0\"), or give cli")
    return {"pulumi": program_of(ctx, ctx.attr.cli, "cli"), "pulumi-converter-terraform": program_of(ctx, ctx.attr.converter, "converter")}

def _plugins(ctx):
    plugins = [program_of(ctx, target, "each of plugins") for target in ctx.attr.plugins]
    for plugin in plugins:
        if not plugin.executable.basename.startswith("pulumi-resource-"):
            fail("plugins takes executables called pulumi-resource-<name> and repositories of pulumi.plugin; {} is neither".format(plugin.label))
    return plugins

def _impl(ctx):
    if ctx.attr.docs and not ctx.files.docs:
        fail("docs has no files; check out the upstream provider, or set docs = [] to do without them")
    tfgen, programs, plugins = program_of(ctx, ctx.attr.binary, "binary"), _programs_on_path(ctx), _plugins(ctx)
    outs = {name: ctx.actions.declare_file(path) for name, path in ({name: name for name in _GROUPS.values()} | ctx.attr.outs).items()}
    args = new_args(ctx, "tfgen")
    args.add("--binary", tfgen.executable)
    args.add("--binary-label", tfgen.label)
    args.add_all(ctx.files.docs, before_each = "--docs", expand_directories = False)
    args.add("--docs-path", ctx.attr.docs_path)
    add_sources(args, "--data", ctx.files.data, ctx.label)
    for name, program in programs.items():
        args.add_all([name, program.executable], before_each = "--program")
    args.add_all([plugin.executable for plugin in plugins], before_each = "--plugin")
    for name, file in outs.items():
        args.add_all([name, file], before_each = "--out")
    run_tool(
        ctx,
        mnemonic = "PulumiTfgen",
        progress_message = "Running tfgen for %{label}",
        args = args,
        inputs = ctx.files.docs + ctx.files.data,
        outputs = outs.values(),
        tools = [program.tool for program in [tfgen] + programs.values() + plugins],
        memory_mb = COMPILER_MB,
        default_group = True,
        env = ctx.attr.env,
        loopback = True,
    )
    return [DefaultInfo(files = depset(outs.values())), OutputGroupInfo(**{group: [outs[name]] for group, name in _GROUPS.items()})]

_pulumi_tfgen = rule(
    implementation = _impl,
    doc = "The main target of the macro, whose attributes these are.",
    attrs = {
        "binary": attr.label(allow_files = True, cfg = "exec", mandatory = True),
        "cli": attr.label(allow_files = True, cfg = "exec"),
        "converter": attr.label(allow_files = True, cfg = "exec"),
        "data": attr.label_list(allow_files = True),
        "docs": attr.label_list(allow_files = True),
        "docs_path": attr.string(),
        "env": attr.string_dict(),
        "outs": attr.string_dict(),
        "plugins": attr.label_list(allow_files = True, cfg = "exec"),
    } | GENERATE_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)

def pulumi_tfgen(name, binary, docs, docs_path = "upstream", converter = None, cli = None, plugins = [], data = [], env = {}, outs = {}, **kwargs):
    """Runs a bridged provider's own `tfgen schema`, in a sandbox.

    The files are written into the target's package, where a `go_library` can embed them.

    | Target | Gives |
    |---|---|
    | `<name>` | `schema.json` and `bridge-metadata.json`, for `embedsrcs`. |
    | `<name>.schema` | `schema.json`, for the `src` of a `pulumi_schema`. It has no version. |
    | `<name>.metadata` | `bridge-metadata.json`. |

    Args:
      name: The target's name, and the prefix of the others.
      binary: The provider's `pulumi-tfgen-<name>`.
      docs: The upstream provider's docs: the files in its `docs` or `website/docs` folder, wherever that lies. With `[]`, the schema
        has only the descriptions that the provider's code gives.
      docs_path: The provider's `UpstreamRepoPath`, if it sets one. The files of `docs` are put into that folder.
      converter: Pulumi's Terraform converter: a repository of `pulumi.plugin`, or an executable. Without it, no example is converted.
      cli: The Pulumi CLI that runs the converter. The default is that of `pulumi.cli`.
      plugins: The other providers that the examples use: repositories of `pulumi.plugin`, and executables called `pulumi-resource-<name>`.
      data: Files that the provider's own code reads. `tfgen` starts in a folder that has them as they lie in the target's package.
      env: Environment variables for `tfgen`, such as `PULUMI_MISSING_DOCS_ERROR`. It inherits none.
      outs: Maps the name that `tfgen` gives a file to its path in this package. Use it to move one of the two usual files, or to add another,
        such as `runtime-bridge-metadata.json`.
      **kwargs: Attributes common to all rules, and `memory_gb`.
    """
    _pulumi_tfgen(
        name = name,
        binary = binary,
        cli = cli or (Label("@pulumi_codegen_toolchains//cli") if converter else None),
        converter = converter,
        data = data,
        docs = [docs] if type(docs) in ("Label", "string") else docs,
        docs_path = docs_path,
        env = env,
        outs = outs,
        plugins = plugins,
        **kwargs
    )
    for group in _GROUPS:
        native.filegroup(name = name + "." + group, srcs = [name], output_group = group, **for_sibling(kwargs, actions = False))
