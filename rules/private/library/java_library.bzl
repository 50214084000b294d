"""pulumi_java_library: a generated Java SDK as a library of rules_java."""

load("@rules_java//java/common:java_common.bzl", "java_common")
load("@rules_java//java/common:java_info.bzl", "JavaInfo")
load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:providers.bzl", "SdkInputsInfo")
load(":library.bzl", "library_info", "library_packs")

_JDK_TYPE = "@bazel_tools//tools/jdk:toolchain_type"

_SdkJarsInfo = provider(doc = "What a `pulumi_java_library` brings.", fields = {"archives": "depset[File]: the `PackedInfo.archive` of each SDK."})

def _resources(ctx, stem, srcjar):
    jar = ctx.actions.declare_file(stem + "-resources.jar")
    args = new_args(ctx, "java-resources")
    args.add("--srcjar", srcjar)
    args.add("--out", jar)
    run_tool(
        ctx,
        mnemonic = "PulumiJavaResources",
        progress_message = "Gathering the resources of %{label}",
        args = args,
        inputs = [srcjar],
        outputs = [jar],
    )
    return jar

def _library(ctx, stem, packed, deps):
    """Returns an SDK's JavaInfo, and the jars that it adds to the class path."""
    if not packed.srcjar:
        return JavaInfo(output_jar = packed.archive, compile_jar = packed.archive, deps = deps), [packed.archive]

    # The SDK reads its version from a resource, and a compiler drops those of a source jar.
    classes, resources = ctx.actions.declare_file(stem + ".jar"), _resources(ctx, stem, packed.srcjar)
    compiled = java_common.compile(
        ctx,
        java_toolchain = ctx.toolchains[_JDK_TYPE].java,
        source_jars = [packed.srcjar],
        output = classes,
        deps = deps,
        runtime_deps = [JavaInfo(output_jar = resources, compile_jar = None)],
        # Nobody can act on a finding in generated code, which also uses the core SDK's own dependencies.
        javac_opts = ["-nowarn", "-XepDisableAllChecks"],
        strict_deps = "OFF",
    )
    return compiled, [classes, resources]

def _impl(ctx):
    packs = library_packs(ctx, "java")
    brought = depset(transitive = [dep[_SdkJarsInfo].archives for dep in ctx.attr.deps if _SdkJarsInfo in dep])
    skipped = brought.to_list()
    targets = [ctx.attr.core] + ctx.attr.deps
    libraries, jars = [target[JavaInfo] for target in targets], []
    for i, packed in enumerate(packs):
        if packed.archive not in skipped:
            library, added = _library(ctx, "{}.jars/{}/{}".format(ctx.label.name, i, packed.archive.owner.name), packed, list(libraries))
            libraries.append(library)
            jars += added
    return [
        DefaultInfo(files = depset(jars), runfiles = ctx.runfiles(jars).merge_all([target[DefaultInfo].default_runfiles for target in targets])),
        java_common.merge(libraries),
        library_info(packs),
        _SdkJarsInfo(archives = depset([packed.archive for packed in packs], transitive = [brought])),
    ]

pulumi_java_library = rule(
    implementation = _impl,
    doc = """A Java SDK and its local dependencies as a library, which also exports `core` and `deps`.

With `pulumi.java()` it is the jar that a release publishes. Without that tag, your Java toolchain compiles it, at language level 11 or later.""",
    attrs = {
        "core": attr.label(doc = "The library of the core SDK, such as `@maven//:com_pulumi_pulumi`.", mandatory = True, providers = [JavaInfo]),
        "deps": attr.label_list(
            doc = "What else the SDKs import. A local dependency whose own `pulumi_java_library` is here is not compiled again.",
            providers = [JavaInfo],
        ),
        "sdk": attr.label(
            doc = "A `pulumi_sdk` or a `pulumi_local_package`, with `java` among its languages.",
            cfg = in_languages(lambda _attr: ["java"]),
            mandatory = True,
            providers = [SdkInputsInfo],
        ),
    },
    fragments = ["java"],
    provides = [JavaInfo],
    toolchains = [TOOLCHAIN_TYPE, _JDK_TYPE],
)
