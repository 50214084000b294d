"""pulumi_schema: a schema from a file or a provider."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE")
load("//rules/private/common:closures.bzl", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "exec_groups")
load("//rules/private/common:providers.bzl", "ComponentInfo", "PulumiSchemaInfo", "SchemaInputsInfo")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE")
load(":actions.bzl", "SHARDS_ATTR", "schema_file", "schema_providers")
load(":provider.bzl", "get_schema")
load(":stamp.bzl", "SettingInfo", "is_stamped", "setting_value")

def _source(ctx):
    if bool(ctx.attr.src) == bool(ctx.attr.provider):
        fail("set exactly one of src and provider")
    if ctx.attr.src:
        if ctx.attr.parameters:
            fail("parameters is only for a provider; remove it, since the schema in src holds its parameters already")
        if ctx.attr.env:
            fail("env is only for a provider, and this schema comes from src; remove env")
        return ctx.file.src
    source = schema_file(ctx, "provider.json")
    component = ctx.attr.provider[ComponentInfo] if ComponentInfo in ctx.attr.provider else None
    get_schema(ctx, ctx.attr.provider, source, ctx.attr.parameters, ctx.attr.env, component)
    return source

def _add_version(ctx, args):
    args.add(ctx.attr.version, format = "--literal=%s")
    if ctx.attr.version_flag or ctx.attr.version_key:
        args.add("--variable")
    if ctx.attr.version_flag:
        args.add(ctx.attr.version_flag[SettingInfo].value, format = "--flag=%s")
    if ctx.attr.version_key and not ctx.attr.version_key.startswith("STABLE_"):
        fail("version_key must start with STABLE_: Bazel rebuilds nothing when another key changes")
    if ctx.attr.stamp == 1 and not ctx.attr.version_key:
        fail("stamp = 1 needs a version_key, which names the workspace status key that holds the version")
    if not ctx.attr.version_key or not is_stamped(ctx):
        return []
    args.add("--status", ctx.info_file)
    args.add("--status-key", ctx.attr.version_key)
    return [ctx.info_file]

def _pulumi_schema_impl(ctx):
    source = _source(ctx)
    source_name = source.short_path if ctx.attr.src else "the schema from {}".format(ctx.attr.provider.label)
    deps = merge_schemas([dep[SchemaInputsInfo].closure for dep in ctx.attr.deps])
    return schema_providers(ctx, source, source_name, deps, lambda args: _add_version(ctx, args))

pulumi_schema = rule(
    implementation = _pulumi_schema_impl,
    doc = """A Pulumi package schema, from a file or from a provider built in this workspace.

Its output is the schema as JSON, with sorted keys and its final version. The
schema is validated once, whatever is generated from it.""",
    attrs = {
        "deps": attr.label_list(
            doc = "The schemas of the packages that this one's `$ref`s and `dependencies` name.",
            providers = [SchemaInputsInfo],
        ),
        "env": attr.string_dict(
            doc = "Environment variables for the provider, which inherits none. The values are taken as they are.",
        ),
        "parameters": attr.string_list(
            doc = "Arguments for the provider's Parameterize call, as after `pulumi package add <provider>`.",
        ),
        "provider": attr.label(
            doc = "A provider plugin to ask for the schema, in place of `src`: a component, or any executable, such as a `go_binary`, a `js_binary` or a `py_binary`.",
            allow_files = True,
            cfg = "exec",
            executable = True,
        ),
        "shards": SHARDS_ATTR,
        "src": attr.label(
            doc = "The schema: YAML if its name ends in `.yaml` or `.yml`, and JSON otherwise.",
            allow_single_file = True,
        ),
        "stamp": attr.int(
            doc = "Whether to read `version_key`. With 1 it is always read, with 0 never, and with -1 only under `--stamp`.",
            default = -1,
            values = [-1, 0, 1],
        ),
        "version": attr.string(
            doc = """The package's semantic version, in place of the schema's own. With `version_flag` or
`version_key` it is the placeholder for builds in which those give no version.""",
        ),
        "version_flag": attr.label(
            doc = "A string build setting whose value, unless empty, overrides `version`.",
            aspects = [setting_value],
        ),
        "version_key": attr.string(
            doc = "A workspace status key, starting with `STABLE_`, whose value is the version in a stamped build.",
        ),
        "_stamp_setting": attr.label(default = "//rules/private/schema:stamp_setting"),
    } | GENERATE_ATTRS,
    provides = [PulumiSchemaInfo],
    exec_groups = exec_groups([TOOLCHAIN_TYPE, GENERATORS_TYPE]),
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE],
)
