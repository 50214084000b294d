"""Fetches a published schema and declares its `pulumi_schema`."""

load("//rules/private/common:fetch.bzl", "reproducible", "run_client")

SCHEMA_ATTRS = {
    "deps": attr.string_list(
        doc = "The names of the other published schemas that its `$ref`s point into.",
    ),
    "go_module": attr.string(
        doc = "The Go module that ships the schema, in place of `urls`. The `go` on `PATH` downloads it.",
    ),
    "go_module_version": attr.string(
        doc = "The version of `go_module`.",
    ),
    "integrity": attr.string(
        doc = "The checksum of the file at `urls`, as `sha256-<base64>`.",
    ),
    "path": attr.string(
        doc = "The schema's path inside `go_module`.",
    ),
    "shards": attr.int(
        doc = "As in `pulumi_schema`.",
        default = 1,
    ),
    "sum": attr.string(
        doc = "The `h1:` checksum of `go_module`, as in `go.sum`.",
    ),
    "urls": attr.string_list(
        doc = "Where to download the schema: mirrors of one file. It is YAML if the first ends in `.yaml` or `.yml`.",
    ),
    "version": attr.string(
        doc = "The package's version, as in `pulumi_schema`. Most published schemas hold none.",
    ),
}

_BUILD = """\
load({defs_bzl}, "pulumi_schema")

package(default_visibility = ["//visibility:public"])

exports_files([{src}])

pulumi_schema(
    name = {name},
    src = {src},
    shards = {shards},
    version = {version},
    deps = {deps},
)
"""

def _check_source(attrs):
    url_form = ["urls", "integrity"]
    module_form = ["go_module", "go_module_version", "sum", "path"]
    given = [name for name in url_form + module_form if getattr(attrs, name)]
    if given not in (url_form, module_form):
        fail("schema {}: give either {}, or {} (got {})".format(
            attrs.target_name,
            " and ".join(url_form),
            ", ".join(module_form),
            ", ".join(given) or "none",
        ))

def _copy_from_go_module(repository_ctx, output):
    attrs = repository_ctx.attr
    module = "{}@{}".format(attrs.go_module, attrs.go_module_version)
    if attrs.path.startswith("/") or ".." in attrs.path.split("/"):
        fail("schema {}: path {} must stay inside the module".format(attrs.target_name, attrs.path))

    # A go.mod of its own keeps go from looking at the directories above.
    repository_ctx.file("go/go.mod", "module download\n")
    download = json.decode(run_client(
        repository_ctx,
        "go",
        ["mod", "download", "-json", module],
        "give `urls` for schema " + attrs.target_name,
        directory = "go",
        # The sum is checked below.
        environment = {"GOFLAGS": "", "GOSUMDB": "off", "GOWORK": "off"},
    ))
    repository_ctx.delete("go")
    if download["Sum"] != attrs.sum:
        fail("schema {}: {} has the sum {}, not {}".format(attrs.target_name, module, download["Sum"], attrs.sum))
    schema = repository_ctx.path(download["Dir"] + "/" + attrs.path)
    if not schema.exists or schema.is_dir:
        fail("schema {}: {} has no file {}: correct `path`".format(attrs.target_name, module, attrs.path))
    repository_ctx.file(output, repository_ctx.read(schema, watch = "no"), executable = False, legacy_utf8 = False)

def _schema_repository_impl(repository_ctx):
    attrs = repository_ctx.attr
    _check_source(attrs)
    origin = attrs.path or attrs.urls[0].partition("?")[0]
    src = "schema.yaml" if origin.lower().endswith((".yaml", ".yml")) else "schema.json"
    if attrs.urls:
        # With canonical_id, a new URL beside an old checksum fails rather than finds the old file in the cache.
        repository_ctx.download(url = attrs.urls, integrity = attrs.integrity, output = src, canonical_id = " ".join(attrs.urls))
    else:
        _copy_from_go_module(repository_ctx, src)
    repository_ctx.file("BUILD.bazel", _BUILD.format(
        defs_bzl = repr(str(Label("//rules:defs.bzl"))),
        deps = repr(["@" + name.removeprefix("@") for name in attrs.deps]),
        name = repr(attrs.target_name),
        shards = attrs.shards,
        src = repr(src),
        version = repr(attrs.version or None),
    ))
    return reproducible(repository_ctx)

_schema_repository = repository_rule(
    implementation = _schema_repository_impl,
    attrs = SCHEMA_ATTRS | {"target_name": attr.string(mandatory = True)},
)

def schema_repository(name, **kwargs):
    # The rule itself sees only the canonical name, which `@name` is not short for.
    _schema_repository(name = name, target_name = name, **kwargs)
