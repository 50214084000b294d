"""pulumi_npm_package: a generated Node.js SDK as a package that rules_js can link."""

load("@aspect_rules_js//js:providers.bzl", "JsInfo")
load("@aspect_rules_js//npm:providers.bzl", "NpmPackageInfo")
load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "HEAVY_MB", "PACK_ATTRS", "exec_groups")
load("//rules/private/common:language_choice.bzl", "in_languages")
load("//rules/private/common:providers.bzl", "SdkInputsInfo")
load(":library.bzl", "library_info", "library_packs")

def _impl(ctx):
    packs = library_packs(ctx, "nodejs")
    tarballs = [packed.archive for packed in packs]
    package = ctx.attr.package or "@pulumi/" + ctx.attr.sdk[0].label.name
    links = [ctx.attr.core] + ctx.attr.deps
    stores = depset(transitive = [link[JsInfo].npm_package_store_infos for link in links])

    directory = ctx.actions.declare_directory(ctx.label.name)
    args = new_args(ctx, "npm-library")
    args.add(package, format = "--package=%s")
    args.add("--tarball", tarballs[-1])
    args.add_all(tarballs[:-1], before_each = "--dependency")
    args.add_all([store.package for store in stores.to_list()], format_each = "--linked=%s")
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = "PulumiNpmLibrary",
        progress_message = "Unpacking %{label}",
        args = args,
        inputs = tarballs,
        outputs = [directory],
        memory_mb = HEAVY_MB,
    )
    return [
        DefaultInfo(files = depset([directory])),
        library_info(packs),
        # The version only names a folder of the package store, and the real one is not known yet.
        NpmPackageInfo(package = package, version = "0.0.0", src = directory, npm_package_store_infos = stores),
    ]

pulumi_npm_package = rule(
    implementation = _impl,
    doc = """A Node.js SDK as an npm package, for the `src` of rules_js's `npm_link_package`.

It holds a copy of each local dependency, unless its `node_modules` target is in `deps`.""",
    attrs = {
        "core": attr.label(doc = "The `node_modules` target of the core SDK, such as `//:node_modules/@pulumi/pulumi`.", mandatory = True, providers = [JsInfo]),
        "deps": attr.label_list(doc = "The `node_modules` targets of the other packages that the SDKs depend on. The build names any that is missing.", providers = [JsInfo]),
        "package": attr.string(doc = "The package's name on npm. The default is `@pulumi/<the name of sdk>`; if that is wrong, the build prints the right one."),
        "sdk": attr.label(
            doc = "A `pulumi_sdk` or a `pulumi_local_package`, with `nodejs` among its languages.",
            cfg = in_languages(lambda _attr: ["nodejs"]),
            mandatory = True,
            providers = [SdkInputsInfo],
        ),
    } | PACK_ATTRS,
    exec_groups = exec_groups([TOOLCHAIN_TYPE]),
    provides = [NpmPackageInfo],
    toolchains = [TOOLCHAIN_TYPE],
)
