"""pulumi_terraform_provider: a Terraform provider and the bridge, as a schema and as a plugin."""

load("//rules/private/common:actions.bzl", "TOOLCHAIN_TYPE", "new_args", "run_tool")
load("//rules/private/common:attributes.bzl", "for_helper")
load("//rules/private/common:closures.bzl", "merge_schemas")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "GENERATE_ATTRS", "exec_groups")
load("//rules/private/common:languages.bzl", "SDK_LANGUAGES")
load("//rules/private/common:providers.bzl", "PinnedInfo", "PulumiSchemaInfo", "TerraformInfo", "UnpublishedInfo")
load("//rules/private/schema:actions.bzl", "SHARDS_ATTR", "schema_file", "schema_providers")
load("//rules/private/toolchain:generators.bzl", "GENERATORS_TYPE")
load(":address.bzl", "exact_version", "parse_source")
load(":deploying.bzl", "if_deployable")
load(":programs.bzl", "program_of")

_BinariesInfo = provider(doc = "What a deployment runs.", fields = {"binary": "struct: from `program_of`.", "bridge": "struct: the same."})

def _binaries_impl(ctx):
    return [_BinariesInfo(binary = program_of(ctx, ctx.attr.binary, "binary"), bridge = program_of(ctx, ctx.attr.bridge, "bridge"))]

_binaries = rule(
    implementation = _binaries_impl,
    doc = "A provider and its bridge, for the target platform.",
    attrs = {name: attr.label(allow_files = True, mandatory = True) for name in ["binary", "bridge"]},
)

def _identity(ctx):
    """Returns the full source and the version, which a pinned binary supplies or must agree with."""
    pinned = ctx.attr.binary[PinnedInfo] if PinnedInfo in ctx.attr.binary else None
    if pinned and pinned.kind != "terraform":
        fail("binary must be a Terraform provider, and {} is not; pin one with pulumi.terraform_provider".format(pinned.label))
    if not pinned and not (ctx.attr.source and ctx.attr.version):
        fail("set source and version; they may be left out only for a binary from pulumi.terraform_provider")
    address = parse_source(ctx.attr.source or pinned.name, ctx.label.name)
    version = exact_version(ctx.attr.version or pinned.version, ctx.label.name)
    if pinned and (address.path, version) != (pinned.name.partition("/")[2], pinned.version):
        fail("source and version say {} {}, and {} is {} {}; remove source and version to use those of the binary".format(
            address.path,
            version,
            pinned.label,
            pinned.name,
            pinned.version,
        ))
    return address.full, version

def _check_parameters(parameters):
    for parameter in parameters:
        if parameter.partition("=")[0] in ("--fullDocs", "--indexDocOutDir"):
            fail("parameters cannot have {}, with which the bridge clones the provider's repository".format(parameter))
    if parameters and not parameters[0].startswith("-"):
        fail("parameters takes only the bridge's flags, such as --include=random_id; {} belongs in source or version".format(repr(parameters[0])))

def _impl(ctx):
    _check_parameters(ctx.attr.parameters)
    source, version = _identity(ctx)
    binary, bridge = program_of(ctx, ctx.attr.binary, "binary"), program_of(ctx, ctx.attr.bridge, "bridge")
    schema = schema_file(ctx, "provider.json")
    args = new_args(ctx, "terraform-schema")
    args.add("--source", source)
    args.add("--version", version)
    for flag, program in {"--binary": binary, "--bridge": bridge}.items():
        args.add(flag, program.executable)
        args.add(flag + "-label", program.label)
    args.add_all(ctx.attr.parameters, format_each = "--parameter=%s")
    args.add(ctx.attr.namespace, format = "--namespace=%s")
    args.add(ctx.attr.go_import_path, format = "--go-import-path=%s")
    args.add("--out", schema)
    run_tool(
        ctx,
        mnemonic = "PulumiTerraformSchema",
        progress_message = "Asking the Terraform provider of %{label} for its schema",
        args = args,
        inputs = [],
        outputs = [schema],
        tools = [binary.tool, bridge.tool],
        memory_mb = COMPILER_MB,
        default_group = True,
        loopback = True,
    )

    def add_version(args):
        args.add("--terraform")
        return []

    providers = schema_providers(ctx, schema, "the schema from " + binary.label, merge_schemas([]), add_version)
    unpublished = [language for language in SDK_LANGUAGES if not (ctx.attr.go_import_path if language == "go" else ctx.attr.namespace)]
    providers.append(UnpublishedInfo(languages = unpublished))
    if not ctx.attr.deployed:
        return providers
    deployed = ctx.attr.deployed[_BinariesInfo]
    return providers + [TerraformInfo(binary = deployed.binary, bridge = deployed.bridge, source = source, version = version)]

_pulumi_terraform_provider = rule(
    implementation = _impl,
    doc = "The main target of the macro, whose attributes these are.",
    attrs = {
        "binary": attr.label(allow_files = True, cfg = "exec", mandatory = True),
        "bridge": attr.label(allow_files = True, cfg = "exec", mandatory = True),
        "deployed": attr.label(providers = [_BinariesInfo]),
        "go_import_path": attr.string(),
        "namespace": attr.string(),
        "parameters": attr.string_list(),
        "shards": SHARDS_ATTR,
        "source": attr.string(),
        "version": attr.string(),
    } | GENERATE_ATTRS,
    provides = [PulumiSchemaInfo],
    exec_groups = exec_groups([TOOLCHAIN_TYPE, GENERATORS_TYPE]),
    toolchains = [TOOLCHAIN_TYPE, GENERATORS_TYPE],
)

def pulumi_terraform_provider(name, binary, bridge, source = "", version = "", parameters = [], shards = 1, namespace = "", go_import_path = "", **kwargs):
    """A Terraform provider as a Pulumi package.

    Every rule takes it like a `pulumi_schema`, and its schema is the one that `pulumi package add terraform-provider <source> <version>`
    gives. In a deployment's `plugins` it brings the bridge and the provider, and nothing is downloaded.

    Args:
      name: The target's name.
      binary: The provider: a repository of `pulumi.terraform_provider`, or any executable, such as a `go_binary`.
      bridge: Pulumi's plugin `terraform-provider`: a repository of `pulumi.plugin`, or any executable.
      source: The provider's address, such as `hashicorp/random`, from which users of a published SDK get it. One without a host
        means OpenTofu's registry. The default is that of a pinned `binary`.
      version: The provider's exact version, which is the package's too. The default is that of a pinned `binary`.
      parameters: Flags for the bridge, such as `--include=random_id,random_pet`, `--exclude=…` and `--provider-name=…`.
      shards: As for `pulumi_schema`.
      namespace: The namespace for the SDKs' names, in place of Pulumi's. With `acme`, the npm package is `@acme/random`.
      go_import_path: The import path of the Go SDK's package, such as `example.com/sdks/random/v3/random`. Its module is the folder above.
      **kwargs: Attributes common to all rules, and `memory_gb`.
    """
    _binaries(name = name + ".binaries", binary = binary, bridge = bridge, **for_helper(kwargs, actions = False))
    _pulumi_terraform_provider(
        name = name,
        binary = binary,
        bridge = bridge,
        deployed = if_deployable(name + ".binaries"),
        go_import_path = go_import_path,
        namespace = namespace,
        parameters = parameters,
        shards = shards,
        source = source,
        version = version,
        **kwargs
    )
