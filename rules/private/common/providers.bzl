"""Every provider. Those that //rules:providers.bzl does not export are private."""

PulumiSchemaInfo = provider(
    doc = "A Pulumi package schema.",
    fields = {
        "schema": "File: the schema as JSON with sorted keys and its final version.",
    },
)

PulumiSdkInfo = provider(
    doc = "The SDKs of one Pulumi package.",
    fields = {
        "archives": "dict[str, File]: by language, the artifact as one file under a fixed name.",
        "packs": "dict[str, File]: by language, the directory that holds the artifact.",
        "schema": "File or None: the package's schema; None for the core SDK.",
        "sources": "dict[str, File]: by language, the directory of generated sources; empty for `pulumi_local_package`.",
    },
)

PulumiProgramInfo = provider(
    doc = "A program: generated from PCL, written by hand, or built as an executable.",
    fields = {
        "binary": "File or None: the executable that is the program. Its runfiles are among the target's.",
        "directory": "File: the directory with the project, or with the sources alone.",
        "language": "str: the program's language.",
        "requirements": "File: the packages and provider plugins that the program needs, as JSON.",
        "settings": "File or None: the `Pulumi.yaml` that it was given.",
    },
)

SchemaInputsInfo = provider(
    doc = "What actions read of a schema.",
    fields = {
        "closure": "Schemas: this schema and all that it refers to. See `merge_schemas`.",
        "deps": "Schemas: the closure without this schema.",
        "document": "File: the schema in normal form, without its version.",
        "package": "File: its Package message.",
        "sharding": "struct of Files: `major`, and the fields of `shard.Split` in lower case. None for one shard.",
        "source_name": "str: what messages call the user's schema.",
    },
)

SdkInputsInfo = provider(
    doc = "What dependents read of a `pulumi_sdk` or a `pulumi_local_package`.",
    fields = {
        "description": "File: its Sdk message.",
        "descriptions": "depset[File]: the Sdk messages of it and of its transitive local dependencies.",
        "languages": "list[str]: the languages that it has in this build.",
        "packs": """dict[str, depset[PackedInfo]]: for those of them that the dependent asks for, it and its transitive local
dependencies, dependencies first. See `in_languages`.""",
        "schemas": "Schemas: those of it and of its transitive local dependencies.",
    },
)

PackedInfo = provider(
    doc = "The artifact of one package in one language.",
    fields = {
        "archive": "File: the artifact as one file.",
        "description": "File: the package's Sdk message.",
        "docs": "File or None: a directory that a release adds to `pack`.",
        "generator": "File or None: as in SdkPartsInfo, and None for a `pulumi_local_package`.",
        "pack": "File: the directory that holds the artifact.",
        "schema": "File or None: the versioned JSON, which the core SDK lacks.",
        "srcjar": "File or None: the sources of a jar that has no classes.",
        "unpacked": "File or None: the result of `unpack`.",
    },
)

SdkPartsInfo = provider(
    doc = "The sources of an SDK in one language, as zip files that `sdk.MergeParts` joins.",
    fields = {
        "additions": "File or None: the language's entry of `manifest_additions`.",
        "body": "list[File]: the second part, if the schema has shards. It has the code that no shard gives.",
        "checked": "list[File]: see `check_sources`.",
        "description": "File: the SDK's Sdk message.",
        "generator": "File: the binary that generated them, or None if a language host did.",
        "has_own_code": "bool: whether a user or a language host wrote a file that a compiler reads.",
        "host": "struct(info, packs) for a language that its host must pack, and else None.",
        "language": "str: the language.",
        "parts": "list[File]: the publishable form. The first holds the package-wide files.",
        "replaces_code": "bool: whether `replace_files` names a file that a compiler reads.",
        "shards": "list[list[File]]: the parts after those, by the action that gives them.",
        "units": "list[list[File]]: the same, in groups that refer to nothing but themselves, the first part and the body.",
    },
)

PluginInfo = provider(
    doc = "What a release or a deployment reads of a `pulumi_plugin`.",
    fields = {
        "archives": "dict[str, File]: by a name such as linux-amd64, each platform's archive.",
        "component": "ComponentInfo or None: what the archives hold, if it is no executable.",
        "directory": "File: the directory of its archives and their checksums.",
        "package": "File: the Package message of its schema.",
    },
)

LibraryInfo = provider(
    doc = "The SDKs that a library for another rule set holds.",
    fields = {
        "descriptions": "depset[File]: their Sdk messages.",
        "packs": "list[PackedInfo]: their artifacts. Empty for Go, whose libraries are made from the sources.",
    },
)

ComponentInfo = provider(
    doc = "A provider that Pulumi infers from a folder of sources.",
    fields = {
        "download_url": "str: its schema's pluginDownloadURL, or empty.",
        "folder": "File: the directory with its PulumiPlugin.yaml.",
        "language": "str: `nodejs` or `python`.",
        "packs": "depset[PackedInfo]: the local SDKs that it uses.",
        "requirements": "File: the plugins that it needs, as JSON.",
        "schema": "File: the schema that it gives.",
        "srcs": "list[File]: the user's files, for messages.",
    },
)

PinnedInfo = provider(
    doc = "A program, unpacked from a published archive for the target platform.",
    fields = {
        "executable": "File: the program.",
        "files": "depset[File]: it and all that lies beside it.",
        "kind": "str: `cli`, `converter`, `resource` or `terraform`.",
        "label": "str: what messages call it.",
        "name": "str: a plugin's name, a Terraform provider's full address, or empty.",
        "version": "str: its version.",
    },
)

TerraformInfo = provider(
    doc = "What a deployment reads of a `pulumi_terraform_provider`, or of a subset of one.",
    fields = {
        "binary": "struct: the provider for the target platform, from `program_of`.",
        "bridge": "struct: the bridge, likewise.",
        "source": "str: the provider's full address.",
        "version": "str: its version.",
    },
)

UnpublishedInfo = provider(
    doc = "Marks a `pulumi_terraform_provider`, or a subset of one, whose SDKs have names that belong to Pulumi.",
    fields = {"languages": "list[str]: the languages in which a registry would give another package, or none, under that name."},
)

VerifiedSchemasInfo = provider(
    doc = "The schemas by which a test checks the values that SDKs send and read.",
    fields = {
        "environment": "dict[str, str]: the variable that names them to the tool.",
        "files": "list[File]: the schemas.",
    },
)
