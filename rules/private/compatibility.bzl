"""pulumi_schema_compatibility_test: a guard against changes that break users."""

load(":actions.bzl", "TOOLCHAIN_TYPE")
load(":executable.bzl", "tool_as_executable")
load(":providers.bzl", "PulumiSchemaInfo")

def _impl(ctx):
    baseline = ctx.attr.baseline[PulumiSchemaInfo].schema
    schema = ctx.attr.schema[PulumiSchemaInfo].schema
    job = struct(baseline = baseline.short_path, schema = schema.short_path, accepted = ctx.attr.accepted)
    return [
        tool_as_executable(ctx, [baseline, schema]),
        RunEnvironmentInfo(environment = {"PULUMI_COMPATIBILITY_JOB": json.encode(job)}),
    ]

_pulumi_schema_compatibility_test = rule(
    implementation = _impl,
    doc = "Compares a schema with its last release.",
    attrs = {
        "accepted": attr.string_list(doc = "Lines of the report to let pass."),
        "baseline": attr.label(doc = "The last release.", mandatory = True, providers = [PulumiSchemaInfo]),
        "schema": attr.label(doc = "The schema to check.", mandatory = True, providers = [PulumiSchemaInfo]),
    },
    test = True,
    toolchains = [TOOLCHAIN_TYPE],
)

def pulumi_schema_compatibility_test(name, schema, baseline, accepted = [], size = "small", **kwargs):
    """Fails if a schema would break programs written against its last release.

    It prints one line for each breaking change, and passes if the schema's major
    version is higher than the baseline's.

    Args:
      name: The test's name.
      schema: The `pulumi_schema` to check.
      baseline: The `pulumi_schema` of the last release.
      accepted: Breaking changes to let pass, each as the line that the test prints for it.
      size: The test's size.
      **kwargs: Attributes common to all tests.
    """
    _pulumi_schema_compatibility_test(
        name = name,
        schema = schema,
        baseline = baseline,
        accepted = accepted,
        size = size,
        args = ["check-compatibility"],
        **kwargs
    )
