"""The module extension, for `MODULE.bazel`."""

load("//rules/private/deploy:pinned_repository.bzl", "CLI_ATTRS", "PLUGIN_ATTRS", "plugin_repository")
load("//rules/private/schema:repository.bzl", "SCHEMA_ATTRS", "schema_repository")
load("//rules/private/terraform:repository.bzl", "TERRAFORM_PROVIDER_ATTRS", "terraform_provider_repository")
load("//rules/private/toolchain:dotnet_repository.bzl", "DOTNET_ATTRS")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_ATTRS")
load("//rules/private/toolchain:java_repository.bzl", "JAVA_ATTRS")
load("//rules/private/toolchain:repositories.bzl", "toolchain_repositories")
load("//rules/private/toolchain:typescript_repository.bzl", "TYPESCRIPT_ATTRS")

def _values(tag, attrs):
    return {name: getattr(tag, name) for name in attrs}

def _root_tag(module_ctx, name, attrs):
    tags = [tag for module in module_ctx.modules if module.is_root for tag in getattr(module.tags, name)]
    if len(tags) > 1:
        fail("pulumi.{} may be given only once:".format(name), *tags)
    return _values(tags[0], attrs) if tags else None

def _named_tags(module_ctx, kind):
    # Modules come in breadth-first order, so the one nearest the root decides what a name means.
    tags = {}
    for module in module_ctx.modules:
        own = {}
        for tag in getattr(module.tags, kind):
            if tag.name in own:
                fail("{} {} is declared twice: rename or remove one of".format(kind, tag.name), own[tag.name], tag)
            own[tag.name] = tag
        tags = own | tags
    return tags.values()

def _pulumi_impl(module_ctx):
    toolchain_repositories(
        cli = _root_tag(module_ctx, "cli", CLI_ATTRS),
        dotnet = _root_tag(module_ctx, "dotnet", DOTNET_ATTRS),
        generators = _root_tag(module_ctx, "generators", GENERATORS_ATTRS),
        java = _root_tag(module_ctx, "java", JAVA_ATTRS),
        typescript = _root_tag(module_ctx, "typescript", TYPESCRIPT_ATTRS) or {},
    )
    for tag in _named_tags(module_ctx, "plugin"):
        plugin_repository(name = tag.name, **_values(tag, PLUGIN_ATTRS))
    for tag in _named_tags(module_ctx, "schema"):
        schema_repository(name = tag.name, **_values(tag, SCHEMA_ATTRS))
    for tag in _named_tags(module_ctx, "terraform_provider"):
        terraform_provider_repository(name = tag.name, **_values(tag, TERRAFORM_PROVIDER_ATTRS))
    return module_ctx.extension_metadata(reproducible = True)

pulumi = module_extension(
    implementation = _pulumi_impl,
    doc = "Declares published schemas, plugins and Terraform providers, and chooses the compilers and the CLI.",
    tag_classes = {
        "cli": tag_class(
            doc = "Pins the Pulumi CLI that deployments run, with its language hosts, in place of the one on `PATH`. Only the root module may use this tag. It is ignored in any other.",
            attrs = CLI_ATTRS,
        ),
        "dotnet": tag_class(
            doc = "Turns on the .NET toolchain, so that NuGet packages hold a compiled assembly. Only the root module may use this tag. It is ignored in any other.",
            attrs = DOTNET_ATTRS,
        ),
        "generators": tag_class(
            doc = """Fails unless the rules hold this version of Pulumi's generators. Only the root module may use this tag. It is ignored in any other.

It is optional, and keeps an upgrade of the rules from changing your SDKs unnoticed.""",
            attrs = GENERATORS_ATTRS,
        ),
        "java": tag_class(
            doc = "Turns on the Java toolchain, so that the Java artifacts hold compiled classes. Only the root module may use this tag. It is ignored in any other.",
            attrs = JAVA_ATTRS,
        ),
        "plugin": tag_class(
            doc = "Pins a published plugin. After `use_repo`, `@<name>` goes into a deployment's `plugins`, or is a `bridge` or a `converter`.",
            attrs = PLUGIN_ATTRS | {"name": attr.string(doc = "The repository's name.", mandatory = True)},
        ),
        "schema": tag_class(
            doc = """Declares a published schema, by URL or inside a Go module.

After `use_repo`, `@<name>` is a `pulumi_schema` target. When several modules declare one name, the
one nearest the root module wins.""",
            attrs = SCHEMA_ATTRS | {"name": attr.string(doc = "The repository's name.", mandatory = True)},
        ),
        "terraform_provider": tag_class(
            doc = "Pins a Terraform provider. After `use_repo`, `@<name>` is the `binary` of a `pulumi_terraform_provider`.",
            attrs = TERRAFORM_PROVIDER_ATTRS | {"name": attr.string(doc = "The repository's name.", mandatory = True)},
        ),
        "typescript": tag_class(
            doc = "Chooses another TypeScript compiler, or another place to get it. Only the root module may use this tag. It is ignored in any other.",
            attrs = TYPESCRIPT_ATTRS,
        ),
    },
)
