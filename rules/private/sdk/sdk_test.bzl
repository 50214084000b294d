"""pulumi_sdk_test: installs and runs an SDK's artifacts as their user would."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE")
load("//rules/private/common:attributes.bzl", "for_test_input", "with_tags", "without")
load("//rules/private/common:clients.bzl", "CLIENT_TAGS", "CLIENT_VARIABLES")
load("//rules/private/common:exec_groups.bzl", "PACK_ATTRS", "exec_groups")
load("//rules/private/common:executable.bzl", "EXECUTABLE_TOOLCHAINS", "TEST_ATTRS", "tool_as_executable")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:providers.bzl", "SdkInputsInfo", "VerifiedSchemasInfo")
load("//rules/private/release:release.bzl", "RELEASE_VARIABLE", "gather_release", "verified_schemas")

def _artifacts_impl(ctx):
    available = ctx.attr.sdk[0][SdkInputsInfo].languages
    for language in ctx.attr.languages:
        if language not in available:
            fail("languages lists {}, but {} has only {}".format(repr(language), ctx.attr.sdk[0].label, ", ".join(sorted(available))))
    return [DefaultInfo(files = depset([gather_release(ctx, ctx.label.name, ctx.attr.sdk, ctx.attr.languages)])), verified_schemas(ctx.attr.sdk)]

# A target of its own, since Bazel would apply the test's tags to its action.
_sdk_artifacts = rule(
    implementation = _artifacts_impl,
    doc = "Gathers the artifacts that a test tries.",
    attrs = {
        "languages": attr.string_list(doc = "The languages to try, or none for all."),
        "sdk": attr.label(doc = "The SDK.", cfg = in_languages(lambda attr: attr.languages or None), mandatory = True, providers = [SdkInputsInfo]),
    } | PACK_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    toolchains = [TOOLCHAIN_TYPE],
)

def _test_impl(ctx):
    schemas = ctx.attr.artifacts[VerifiedSchemasInfo]
    return tool_as_executable(ctx, [ctx.file.artifacts] + schemas.files, {RELEASE_VARIABLE: ctx.file.artifacts.short_path} | schemas.environment, CLIENT_VARIABLES)

_pulumi_sdk_test = rule(
    implementation = _test_impl,
    doc = "Installs and runs an SDK's artifacts.",
    attrs = {"artifacts": attr.label(doc = "What to try.", mandatory = True, allow_single_file = True)} | TEST_ATTRS,
    exec_groups = exec_groups([]),
    test = True,
    toolchains = EXECUTABLE_TOOLCHAINS,
)

def pulumi_sdk_test(name, sdk, languages = [], size = "large", tags = [], **kwargs):
    """Installs each artifact of an SDK with its local dependencies, and checks the values that it sends and reads.

    It uses the clients on `PATH` with the user's own registry settings, and the newest core SDK
    that the artifact allows. It is therefore tagged `requires-network`, `external` and `local`.

    Args:
      name: The test's name.
      sdk: A `pulumi_sdk` or a `pulumi_local_package`.
      languages: The languages to try. The default is all of the SDK's.
      size: The test's size.
      tags: Tags to add to those that the test always has.
      **kwargs: Attributes common to all tests, such as `env_inherit` for a variable that a client needs.
    """
    _sdk_artifacts(name = name + ".artifacts", sdk = sdk, languages = languages, **(for_test_input(kwargs) | {"visibility": ["//visibility:private"]}))
    _pulumi_sdk_test(
        name = name,
        artifacts = name + ".artifacts",
        size = size,
        args = ["test-sdk"] + (kwargs.get("args") or []),
        **with_tags(without(kwargs, "args", "memory_gb") | {"tags": tags}, *CLIENT_TAGS)
    )
