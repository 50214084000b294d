"""pulumi_schema_compatibility_test: a guard against changes that break users."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:attributes.bzl", "for_test_input", "without")
load("//rules/private/common:exec_groups.bzl", "GENERATE_ATTRS", "HEAVY_MB", "exec_groups")
load("//rules/private/common:executable.bzl", "EXECUTABLE_TOOLCHAINS", "TEST_ATTRS", "tool_as_executable")
load("//rules/private/common:providers.bzl", "PulumiSchemaInfo")

_SCHEMAS = {
    # Bazel does not validate a tool. Validating this would take the packages that it referred to then.
    "baseline": attr.label(doc = "The last release.", allow_files = True, cfg = "exec", mandatory = True),
    "schema": attr.label(doc = "The schema to check.", mandatory = True, providers = [PulumiSchemaInfo]),
}

def _schemas(ctx):
    if PulumiSchemaInfo in ctx.attr.baseline:
        baseline = ctx.attr.baseline[PulumiSchemaInfo].schema
    elif len(ctx.files.baseline) == 1:
        baseline = ctx.files.baseline[0]
    else:
        fail("baseline must be a pulumi_schema, or one file")
    return baseline, ctx.attr.schema[PulumiSchemaInfo].schema

def _test_impl(ctx):
    baseline, schema = _schemas(ctx)
    job = struct(baseline = baseline.short_path, schema = schema.short_path, accepted = ctx.attr.accepted, strict = ctx.attr.strict)
    return tool_as_executable(ctx, [baseline, schema], {"PULUMI_COMPATIBILITY_JOB": json.encode(job)})

_pulumi_schema_compatibility_test = rule(
    implementation = _test_impl,
    doc = "Compares a schema with its last release.",
    attrs = _SCHEMAS | {
        "accepted": attr.string_list(doc = "Lines of the report to let pass."),
        "strict": attr.bool(doc = "Whether warnings fail too."),
    } | TEST_ATTRS,
    exec_groups = exec_groups([]),
    test = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

def _summary_impl(ctx):
    baseline, schema = _schemas(ctx)
    summary = ctx.actions.declare_file(ctx.label.name + ".md")
    args = new_args(ctx, "summarise-changes")
    args.add("--baseline", baseline)
    args.add("--schema", schema)
    args.add("--out", summary)
    run_tool(
        ctx,
        mnemonic = "PulumiSummariseChanges",
        progress_message = "Writing %{label}",
        args = args,
        inputs = [baseline, schema],
        outputs = [summary],
        memory_mb = HEAVY_MB,
    )
    return [DefaultInfo(files = depset([summary]))]

_changes_summary = rule(
    implementation = _summary_impl,
    doc = "Lists a schema's changes since its last release, as Markdown.",
    attrs = _SCHEMAS | GENERATE_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)

def pulumi_schema_compatibility_test(name, schema, baseline, accepted = [], size = "small", strict = False, **kwargs):
    """Fails if a schema would break programs written against its last release.

    It prints one line for each breaking change, and passes if the schema's major
    version is higher than the baseline's. `<name>.summary` builds a list of all changes, as Markdown.

    Args:
      name: The test's name.
      schema: The `pulumi_schema` to check.
      baseline: The last release: a `pulumi_schema` or a schema file. The packages that it refers to are not needed.
      accepted: Breaking changes to let pass, each as the line that the test prints for it.
      size: The test's size.
      strict: Also fail on the changes that only stop some languages' programs from compiling, which are otherwise warnings.
      **kwargs: Attributes common to all tests.
    """
    _pulumi_schema_compatibility_test(
        name = name,
        schema = schema,
        baseline = baseline,
        accepted = accepted,
        size = size,
        strict = strict,
        args = ["check-compatibility"] + (kwargs.get("args") or []),
        **without(kwargs, "args", "memory_gb")
    )
    _changes_summary(name = name + ".summary", schema = schema, baseline = baseline, **for_test_input(kwargs))
