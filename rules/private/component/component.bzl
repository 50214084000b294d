"""What pulumi_py_component and pulumi_js_component share."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:attributes.bzl", "for_helper", "for_other_rule_set", "without")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "exec_groups")
load("//rules/private/common:providers.bzl", "ComponentInfo")
load("//rules/private/common:sources.bzl", "add_sources")
load("//rules/private/library:linked.bzl", "linked_sdks", "merge_linked")
load("//rules/private/release:each_platform.bzl", "ONE_PLATFORM")
load("//rules/private/schema:provider.bzl", "get_schema")

_LAUNCHERS = {"nodejs": Label(":launch.js"), "python": Label(":launch.py")}

def _link(ctx, library):
    """Links a package of rules_js, which lies in the output tree under its target's name, into the component's own node_modules."""
    label = library.label
    if not label.name.startswith("node_modules/") or label.workspace_name != ctx.label.workspace_name:
        fail("core and deps take this repository's node_modules targets, such as //:node_modules/typescript, and {} is not one of them".format(label))
    link = ctx.actions.declare_symlink("{}/{}".format(ctx.label.name, label.name))
    depth = "/".join([ctx.label.package, ctx.label.name, label.name]).strip("/").count("/")
    ctx.actions.symlink(output = link, target_path = "../" * depth + "/".join([label.package, label.name]).strip("/"))
    return link

def _files_impl(ctx):
    folder = ctx.actions.declare_directory(ctx.label.name + "/src")
    args = new_args(ctx, "component")
    args.add("--language", ctx.attr.language)
    add_sources(args, "--src", ctx.files.srcs, ctx.label)
    args.add_all("--out", [folder], expand_directories = False)
    run_tool(ctx, mnemonic = "PulumiComponent", progress_message = "Gathering %{label}", args = args, inputs = ctx.files.srcs, outputs = [folder])

    # A copy, since both languages look beside a script's real file.
    ctx.actions.expand_template(template = ctx.file.launcher, output = ctx.outputs.main, substitutions = {})
    links = [_link(ctx, library) for library in ctx.attr.links]
    return [DefaultInfo(files = depset([folder]), runfiles = ctx.runfiles([folder] + links))]

_component_files = rule(
    implementation = _files_impl,
    doc = "A component's folder, and beside it the script that starts it.",
    attrs = {
        "language": attr.string(),
        "launcher": attr.label(allow_single_file = True),
        "links": attr.label_list(),
        "main": attr.output(),
        "srcs": attr.label_list(allow_files = True, allow_empty = False),
    },
    exec_groups = exec_groups([]),
    toolchains = [TOOLCHAIN_TYPE],
)

def _requirements(ctx):
    installed = depset(transitive = [dep[DefaultInfo].default_runfiles.files for dep in ctx.attr.deps]).to_list()
    libraries = [file for file in installed if file.is_directory or file.basename == "pulumi-plugin.json"]
    requirements = ctx.actions.declare_file(ctx.label.name + ".requirements.json")
    args = new_args(ctx, "component-requirements")
    args.add("--language", ctx.attr.language)
    args.add_all(libraries, before_each = "--library", expand_directories = False)
    args.add("--out", requirements)
    run_tool(ctx, mnemonic = "PulumiComponentPlugins", progress_message = "Listing the plugins of %{label}", args = args, inputs = libraries, outputs = [requirements])
    return requirements

def _component_impl(ctx):
    binary = ctx.attr.binary[DefaultInfo]
    executable = ctx.actions.declare_file(ctx.label.name + (".exe" if ctx.executable.binary.extension == "exe" else ".run"))
    ctx.actions.symlink(output = executable, target_file = ctx.executable.binary, is_executable = True)
    schema = ctx.actions.declare_file(ctx.label.name + ".schema.json")
    info = ComponentInfo(
        download_url = ctx.attr.plugin_download_url,
        folder = ctx.file.folder,
        language = ctx.attr.language,
        packs = merge_linked(ctx.attr.deps).packs,
        requirements = _requirements(ctx),
        schema = schema,
        srcs = ctx.files.srcs,
    )
    get_schema(ctx, ctx.attr.tool, schema, component = info)
    return [DefaultInfo(executable = executable, files = depset([executable, schema]), runfiles = binary.default_runfiles), info]

_pulumi_component = rule(
    implementation = _component_impl,
    doc = "A component as a provider's executable.",
    attrs = {
        "binary": attr.label(cfg = "target", executable = True),
        "deps": attr.label_list(aspects = [linked_sdks]),
        "folder": attr.label(allow_single_file = True),
        "language": attr.string(),
        "plugin_download_url": attr.string(),
        "srcs": attr.label_list(allow_files = True),
        "tool": attr.label(doc = "The same as `binary`, for the action that takes the schema.", cfg = "exec", executable = True),
    } | GENERATE_ATTRS,
    cfg = ONE_PLATFORM,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    executable = True,
    toolchains = [TOOLCHAIN_TYPE],
)

def declare_component(name, language, declare_binary, srcs, links, deps, kwargs):
    """Declares a component.

    Args:
      name: Its name.
      language: `nodejs` or `python`.
      declare_binary: Takes the script, the target with its other files, and the attributes of the language's own executable.
      srcs: The macro's.
      links: The npm packages that it imports.
      deps: The macro's.
      kwargs: The macro's other attributes.
    """
    launcher, files = _LAUNCHERS[language], name + ".files"
    main = "{}/{}".format(files, launcher.name)
    helper = for_helper(kwargs)
    _component_files(name = files, language = language, launcher = launcher, links = links, main = main, srcs = srcs, **without(helper, "memory_gb"))
    declare_binary(main, files, name = name + ".bin", **for_other_rule_set(helper))
    _pulumi_component(name = name, binary = name + ".bin", tool = name + ".bin", folder = files, language = language, srcs = srcs, deps = deps, **kwargs)
