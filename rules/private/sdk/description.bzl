"""Settles an SDK's names and dependencies, once for all its languages."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:closures.bzl", "DEPENDENCY_PROVIDERS", "add_schemas", "check_language", "local_sdks", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "exec_groups")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:providers.bzl", "PulumiSchemaInfo", "SchemaInputsInfo")

SdkDescriptionInfo = provider(
    doc = "What the targets of one `pulumi_sdk` share.",
    fields = {
        "dependency_schemas": "Schemas: those that the SDK may refer to.",
        "description": "File: the Sdk message.",
        "descriptions": "depset[File]: as in SdkInputsInfo.",
        "languages": "list[str]: as in SdkInputsInfo.",
        "schema": "File: as in PulumiSchemaInfo.",
        "schemas": "Schemas: as in SdkInputsInfo.",
        "timeless": "File: the Sdk message without its version and its prose.",
    },
)

def _sdk_description_impl(ctx):
    label = ctx.label.same_package_label(ctx.attr.sdk)
    dependencies = local_sdks(ctx.attr.local_dependencies)
    languages = [language for language in ctx.attr.languages if language not in ctx.attr.omitted]
    for language in languages:
        check_language(label, ctx.attr.local_dependencies, language)
    schema = ctx.attr.schema[SchemaInputsInfo]
    transitive = depset(transitive = [dependency.descriptions for dependency in dependencies])
    schemas = merge_schemas([schema.closure] + [dependency.schemas for dependency in dependencies])

    description = ctx.actions.declare_file(ctx.label.name + ".json")
    timeless = ctx.actions.declare_file(ctx.label.name + ".timeless.json")
    args = new_args(ctx, "describe")
    args.add("--label", label)
    args.add("--package", schema.package)
    args.add_all(ctx.attr.languages, before_each = "--language")
    args.add(ctx.attr.go_module_path, format = "--go-module-path=%s")
    args.add_all([dependency.description for dependency in dependencies], before_each = "--direct")
    args.add_all(transitive, before_each = "--transitive")
    args.add("--out", description)
    args.add("--timeless-out", timeless)
    add_schemas(args, schemas)
    run_tool(
        ctx,
        mnemonic = "PulumiDescribe",
        progress_message = "Resolving the dependencies of {}".format(label),
        args = args,
        inputs = depset(transitive = [transitive, schemas.packages]),
        outputs = [description, timeless],
    )
    return [
        DefaultInfo(files = depset([description])),
        SdkDescriptionInfo(
            dependency_schemas = merge_schemas([schema.deps] + [dependency.schemas for dependency in dependencies]),
            description = description,
            descriptions = depset([description], transitive = [transitive]),
            languages = languages,
            schema = ctx.attr.schema[PulumiSchemaInfo].schema,
            schemas = merge_schemas([schemas], local = description),
            timeless = timeless,
        ),
    ]

sdk_description = rule(
    implementation = _sdk_description_impl,
    doc = "Writes the Sdk message of a `pulumi_sdk`, whose attributes these are.",
    attrs = {
        "go_module_path": attr.string(),
        "languages": attr.string_list(),
        "local_dependencies": attr.label_list(cfg = in_languages(lambda _attr: []), providers = DEPENDENCY_PROVIDERS),
        "omitted": attr.string_list(doc = "Those of the languages that this build leaves out."),
        "schema": attr.label(providers = [SchemaInputsInfo], mandatory = True),
        "sdk": attr.string(doc = "The name of the `pulumi_sdk`."),
    },
    exec_groups = exec_groups([]),
    toolchains = [TOOLCHAIN_TYPE],
)
