"""pulumi_schema_subset: a schema cut down to what some programs use."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load("//rules/private/common:providers.bzl", "PulumiSchemaInfo", "SchemaInputsInfo", "TerraformInfo", "UnpublishedInfo")
load("//rules/private/common:sources.bzl", "add_sources")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE")
load(":actions.bzl", "SHARDS_ATTR", "schema_file", "schema_providers")

def _impl(ctx):
    if not ctx.attr.tokens and not ctx.files.srcs:
        fail("give tokens or srcs, or both, to say which members to keep")
    whole = ctx.attr.schema[SchemaInputsInfo]
    source = schema_file(ctx, "subset.json")
    args = new_args(ctx, "subset")
    args.add("--document", whole.document)
    args.add("--source-name", whole.source_name)
    args.add("--label", ctx.label)
    args.add_all(ctx.attr.tokens, format_each = "--token=%s")
    add_sources(args, "--src", ctx.files.srcs, ctx.label)
    args.add("--out", source)
    run_tool(
        ctx,
        mnemonic = "PulumiSubset",
        progress_message = "Cutting the schema of %{label}",
        args = args,
        inputs = [whole.document] + ctx.files.srcs,
        outputs = [source],
        memory_mb = HEAVY_MB,
    )

    def add_version(args):
        args.add("--whole", whole.package)
        return [whole.package]

    plugin = [ctx.attr.schema[info] for info in [TerraformInfo, UnpublishedInfo] if info in ctx.attr.schema]
    return schema_providers(ctx, source, whole.source_name, whole.deps, add_version) + plugin

pulumi_schema_subset = rule(
    implementation = _impl,
    doc = """A schema cut down to some members, the provider and all that they need.

Every rule takes it like a `pulumi_schema`. Its SDKs have the whole package's name and version, and talk
to the same plugin, so a `pulumi_release` refuses them. An edit of another member changes nothing in it.""",
    attrs = {
        "schema": attr.label(
            doc = "The `pulumi_schema` or `pulumi_terraform_provider` to cut.",
            mandatory = True,
            providers = [SchemaInputsInfo],
        ),
        "shards": SHARDS_ATTR,
        "srcs": attr.label_list(
            doc = "PCL files, of one program or many. The subset keeps the members of this package that they use. Other files are ignored.",
            allow_files = True,
        ),
        "tokens": attr.string_list(
            doc = """Members to keep, by a full token or a short one: `gcp:storage/bucket:Bucket`, `gcp:storage:Bucket`. A `*`
stands for any text, and keeps every resource and function that matches. So `gcp:pubsub:*` keeps a whole module.""",
        ),
    } | GENERATE_ATTRS,
    provides = [PulumiSchemaInfo],
    exec_groups = exec_groups([TOOLCHAIN_TYPE, GENERATORS_TYPE]),
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE],
)
