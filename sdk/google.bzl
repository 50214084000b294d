"""The two programs behind //sdk:google, from the registries that tools/bazel needs anyway.

A workspace of your own pins Pulumi's release of the bridge and the provider's own instead, as docs/terraform.md shows.
"""

# buildifier: disable=bzl-visibility
load("//rules/private/common:fetch.bzl", "run_client")

_BRIDGE = "github.com/pulumi/pulumi-terraform-bridge/v3/dynamic"
_CURE = "leave //sdk:google out"

def _bridge_impl(repository_ctx):
    for name in ["go.mod", "go.sum"]:
        repository_ctx.file("module/" + name, repository_ctx.read(Label("//third_party/bridge:" + name)))
    link = "-ldflags=-s -X {}/version.version=v{}".format(_BRIDGE, repository_ctx.attr.version)
    arguments = ["build", "-buildvcs=false", "-trimpath", link, "-o", "../bridge", _BRIDGE]
    run_client(repository_ctx, "go", arguments, _CURE, "module", {"CGO_ENABLED": "0", "GOFLAGS": "", "GOWORK": "off"})
    repository_ctx.file("BUILD.bazel", 'exports_files(["bridge"])\n')

bridge_from_source = repository_rule(
    implementation = _bridge_impl,
    doc = "Compiles the plugin terraform-provider for this machine, as `:bridge`.",
    attrs = {"version": attr.string(doc = "The version that it reports, and that its SDKs ask for.", mandatory = True)},
)

def _provider_impl(repository_ctx):
    name, version = repository_ctx.attr.provider, repository_ctx.attr.version
    arguments = ["create", "--yes", "--quiet", "--no-deps", "--override-channels", "--channel=conda-forge", "--prefix", str(repository_ctx.path("conda"))]
    run_client(repository_ctx, "micromamba", arguments + ["terraform-provider-{}={}".format(name, version)], _CURE, "")
    pattern = "conda/plugins/*/*/{0}/{1}/*/terraform-provider-{0}_v{1}*".format(name, version)
    repository_ctx.file("BUILD.bazel", 'alias(name = "provider", actual = glob([{}])[0], visibility = ["//visibility:public"])\n'.format(repr(pattern)))

provider_from_conda = repository_rule(
    implementation = _provider_impl,
    doc = "Takes a Terraform provider for this machine from conda-forge, as `:provider`.",
    attrs = {
        "provider": attr.string(doc = "The provider's name.", mandatory = True),
        "version": attr.string(doc = "Its version.", mandatory = True),
    },
)
