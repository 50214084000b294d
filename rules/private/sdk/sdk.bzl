"""pulumi_sdk: the targets of one package's SDKs."""

load("//rules/private/common:attributes.bzl", "for_helper", "for_sibling", "with_tags", "without")
load("//rules/private/common:exec_groups.bzl", "exec_groups")
load("//rules/private/common:language_choice.bzl", "EVERY_LANGUAGE", "OMITTED", "if_needed", "if_omitted", "omitted_among")
load("//rules/private/common:languages.bzl", "SDK_LANGUAGES", "sdk_language")
load("//rules/private/common:providers.bzl", "PulumiSchemaInfo", "PulumiSdkInfo", "SdkInputsInfo", "SdkPartsInfo")
load(":description.bzl", "SdkDescriptionInfo", "sdk_description")
load(":pack.bzl", "SdkPackInfo", "pack_rule")
load(":sources.bzl", "sdk_sources")

def _sdk_impl(ctx):
    shared = ctx.attr.description[0][SdkDescriptionInfo]
    packs = [target[SdkPackInfo] for target in ctx.attr.packs]
    return [
        DefaultInfo(files = depset([pack.packed.pack for pack in packs])),
        PulumiSdkInfo(
            archives = {pack.language: pack.packed.archive for pack in packs},
            packs = {pack.language: pack.packed.pack for pack in packs},
            schema = shared.schema,
            sources = {target[SdkPartsInfo].language: target[DefaultInfo].files.to_list()[0] for target in ctx.attr.sources},
        ),
        SdkInputsInfo(
            description = shared.description,
            descriptions = shared.descriptions,
            languages = shared.languages,
            packs = {pack.language: pack.closure for pack in packs},
            schemas = shared.schemas,
        ),
    ]

_pulumi_sdk = rule(
    implementation = _sdk_impl,
    doc = "Gathers the languages of a `pulumi_sdk`. It must declare no action: see `in_languages`.",
    attrs = {
        "description": attr.label(cfg = EVERY_LANGUAGE, providers = [SdkDescriptionInfo], mandatory = True),
        "packs": attr.label_list(cfg = EVERY_LANGUAGE),
        "schema": attr.label(cfg = EVERY_LANGUAGE, providers = [PulumiSchemaInfo], mandatory = True),
        "sources": attr.label_list(cfg = EVERY_LANGUAGE),
    },
    exec_groups = exec_groups([]),
    provides = [PulumiSdkInfo],
)

def _check_languages(languages, files_by_attribute, named_by_attribute):
    if type(languages) != "list" or not languages:
        fail("languages must be a plain list of at least one language, since it decides which targets exist")
    for language in languages:
        if len([other for other in languages if other == language]) > 1:
            fail("languages lists {} twice".format(repr(language)))
    for attribute, named in named_by_attribute.items():
        for language in named:
            if language not in languages:
                fail("{} lists {}, which is not one of this SDK's languages ({})".format(attribute, repr(language), ", ".join(languages)))
    for attribute, files in files_by_attribute.items():
        for language in files:
            if language not in languages:
                fail("{} maps each of this SDK's languages ({}) to {{label: destination}}, but has the key {}".format(attribute, ", ".join(languages), repr(language)))

def pulumi_sdk(
        name,
        schema,
        languages = None,
        local_dependencies = [],
        extra_files = {},
        replace_files = {},
        readme = None,
        license = None,
        logo = None,
        go_module_path = "",
        hosts = [],
        local_sdk = False,
        resolve_language_markup = False,
        unchecked = [],
        manifest_additions = {},
        **kwargs):
    """Generates and packs the SDKs of a Pulumi package.

    | Target | Output |
    |---|---|
    | `<name>` | Every `.pack`. It provides `PulumiSdkInfo`. |
    | `<name>.<language>` | A directory of sources, laid out as `pulumi package gen-sdk` does. |
    | `<name>.<language>.pack` | A directory with the artifact, under its ecosystem's file name. |
    | `<name>.<language>.archive` | The artifact as one file under a fixed name. |
    | `<name>.nodejs.package` | The npm package, unpacked. |
    | `<name>.python.site_packages` | The wheel, unpacked, with its `.dist-info`. |
    | `<name>.java.srcjar` | The sources and their resources. |

    A wildcard such as `//...` builds the artifacts, and unpacks nothing.

    Args:
      name: The target's name, and the prefix of the others.
      schema: The `pulumi_schema`.
      languages: Some of `dotnet`, `go`, `java`, `nodejs` and `python`, and the languages of `hosts`. The default is the first five.
      local_dependencies: The `pulumi_sdk` and `pulumi_local_package` targets that this package depends on.
        Its manifests name them at their versions, and programs and releases bring them along.
      extra_files: Files to add, as `{language: {label: destination}}`. A destination is relative to the
        root of the sources; in Python, to the Python package.
      replace_files: Like `extra_files`, for files that take the place of generated ones.
      readme: A file to use as the top `README.md` of each language, in place of the schema's text. The schema's `attribution` is added if the file lacks it. A jar holds no README.
      license: A file to ship as `LICENSE`, in every language.
      logo: A PNG file for the NuGet package's icon. The schema's `logoUrl` is never fetched.
      go_module_path: The path of the Go module. The default follows from the schema's `importBasePath`.
      hosts: `pulumi_language_host` targets. Each replaces the built-in generator of its language, or adds a language.
      local_sdk: Generate the sources as `pulumi package add` does, for use in place. Artifacts do not change.
      resolve_language_markup: Reduce the `<span pulumi-lang-…>` markup in a bridged provider's descriptions
        to each language's own spelling.
      unchecked: Languages to build even if the check finds that their SDK would not work.
      manifest_additions: Maps a language to a file that is merged into its generated manifest. Write the file in that manifest's format.
      **kwargs: `memory_gb`, and the attributes that all rules have. Each is passed on to the targets that accept it.
    """
    languages = list(SDK_LANGUAGES) if languages == None else languages
    _check_languages(languages, {"extra_files": extra_files, "replace_files": replace_files}, {"manifest_additions": manifest_additions, "unchecked": unchecked})

    description = name + ".description"
    sdk_description(
        name = description,
        sdk = name,
        schema = schema,
        languages = languages,
        omitted = omitted_among(languages),
        local_dependencies = local_dependencies,
        go_module_path = go_module_path,
        **without(for_helper(kwargs), "memory_gb")
    )
    all_sources, all_packs = [], []
    for language in languages:
        sources = "{}.{}".format(name, language)
        own = for_sibling(kwargs) | {"target_compatible_with": (kwargs.get("target_compatible_with") or []) + if_omitted(language, [OMITTED], [])}
        sdk_sources(
            name = sources,
            description = description,
            schema = schema,
            language = language,
            check = language not in unchecked,
            extra_files = extra_files.get(language, {}),
            replace_files = replace_files.get(language, {}),
            readme = readme,
            license = license,
            logo = logo if language == "dotnet" else None,
            hosts = hosts,
            local_dependencies = local_dependencies,
            local_sdk = local_sdk,
            resolve_language_markup = resolve_language_markup,
            additions = manifest_additions.get(language),
            # Wildcards need not unpack what only some want to look at.
            **with_tags(own, "manual")
        )
        pack = sources + ".pack"
        pack_rule(language)(name = pack, description = description, language = language, local_dependencies = local_dependencies, sources = sources, **own)
        native.filegroup(name = sources + ".archive", srcs = [pack], output_group = "archive", **for_sibling(kwargs, actions = False))
        library = sdk_language(language).library
        if library:
            native.filegroup(name = "{}.{}".format(sources, library), srcs = [pack], output_group = "library", **with_tags(for_sibling(kwargs, actions = False), "manual"))
        all_sources = all_sources + if_needed(language, [sources])
        all_packs = all_packs + if_needed(language, [pack])
    _pulumi_sdk(
        name = name,
        description = description,
        schema = schema,
        sources = all_sources,
        packs = all_packs,
        **without(kwargs, "memory_gb")
    )
