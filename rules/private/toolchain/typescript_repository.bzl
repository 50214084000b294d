"""Fetches TypeScript's native compiler for one platform."""

load("//rules/private/common:fetch.bzl", "file_url", "reproducible", "run_client")
load("//rules/private/common:platforms.bzl", "PLATFORMS")

_PINNED_VERSION = "7.1.2"

_PINNED_INTEGRITY = {
    "darwin-arm64": "sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==",
    "darwin-x64": "sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==",
    "linux-arm64": "sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==",
    "linux-x64": "sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==",
    "win32-arm64": "sha512-rX04yghyJ/j+MHeTZ4tF+UEGxJd5ou3vN8/MhEP1HyiGwxDx+di6AWv7jfQppBW5L31d9eIraIgkI64SDwYiFA==",
    "win32-x64": "sha512-SNVdGaIOq1Ju3DwgbFp6ZgO3mLjR2Glav8VZkTVcfl3yrVVnU5XXKHLHzSNuuQzh/eB72A/+ekqeJ3vr8ofvgQ==",
}

TYPESCRIPT_ATTRS = {
    "integrity": attr.string_dict(
        doc = "The tarball's integrity by npm platform, such as `linux-x64`. Needed with another `version`.",
    ),
    "urls": attr.string_list(
        doc = "Where to download the tarball in place of running `npm pack`. `{platform}` and `{version}` are filled in.",
    ),
    "version": attr.string(
        doc = "The version of the npm packages `@typescript/typescript-<platform>`. The default is 7.1.2.",
    ),
}

_BUILD = """\
load({toolchain_bzl}, "pulumi_typescript_toolchain")

pulumi_typescript_toolchain(
    name = "toolchain",
    compiler = "lib/tsc{suffix}",
    libraries = glob(["lib/*.d.ts"]),
    visibility = ["//visibility:public"],
)
"""

def _npm_pack(repository_ctx, spec):
    """Returns the file: URL of a package's tarball."""

    # npm looks for a project's settings only in the directory that it runs in.
    arguments = ["pack", spec, "--ignore-scripts", "--loglevel=error", "--json=false"]
    npmrc = repository_ctx.workspace_root.get_child(".npmrc")
    repository_ctx.file("npm/package.json", "{}")
    if npmrc.exists:
        repository_ctx.symlink(npmrc, "npm/.npmrc")
    output = run_client(repository_ctx, "npm", arguments, "give `urls` for the TypeScript compiler", directory = "npm")
    return file_url(repository_ctx.path("npm/" + output.strip().splitlines()[-1]))

def _typescript_repository_impl(repository_ctx):
    platform = PLATFORMS[repository_ctx.attr.platform]
    version = repository_ctx.attr.version or _PINNED_VERSION
    spec = "@typescript/typescript-{}@{}".format(platform.npm, version)
    pinned = _PINNED_INTEGRITY if version == _PINNED_VERSION else {}
    integrity = (pinned | repository_ctx.attr.integrity).get(platform.npm)
    if not integrity:
        fail("TypeScript {} needs `integrity` for \"{}\": `npm view {} dist.integrity` prints it".format(version, platform.npm, spec))

    urls = [url.replace("{platform}", platform.npm).replace("{version}", version) for url in repository_ctx.attr.urls]
    repository_ctx.download_and_extract(
        url = urls or _npm_pack(repository_ctx, spec),
        integrity = integrity,
        stripPrefix = "package",
        type = "tgz",
    )
    repository_ctx.delete("npm")
    repository_ctx.file("BUILD.bazel", _BUILD.format(
        suffix = platform.executable_suffix,
        toolchain_bzl = repr(str(Label("//rules:toolchain.bzl"))),
    ))
    return reproducible(repository_ctx)

typescript_repository = repository_rule(
    implementation = _typescript_repository_impl,
    attrs = TYPESCRIPT_ATTRS | {"platform": attr.string(mandatory = True)},
)
