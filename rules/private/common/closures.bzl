"""Sets of schemas and SDKs, gathered from labels and handed to the tool."""

load(":providers.bzl", "SchemaInputsInfo", "SdkInputsInfo")

def merge_schemas(schemas, package = None, document = None, local = None):
    """Joins sets of schemas.

    Args:
      schemas: A list of results of this function.
      package: The Package message of one more schema, if any.
      document: That schema's document.
      local: The Sdk message of a local dependency whose schema is among them, if any.

    Returns:
      Schemas: struct(pairs, locals, files, packages). The first two are for `add_schemas`, `files` are an action's
      inputs, and `packages` are enough for one that opens no document.
    """
    locals = [local] if local else []
    return struct(
        locals = depset(locals, transitive = [s.locals for s in schemas]),
        pairs = depset([(package, document)] if package else [], transitive = [s.pairs for s in schemas]),
        files = depset(locals + ([package, document] if package else []), transitive = [s.files for s in schemas]),
        packages = depset(locals + ([package] if package else []), transitive = [s.packages for s in schemas]),
    )

def _paths(pair):
    return [file.path for file in pair]

def add_schemas(args, schemas):
    """Lets a command load the schemas. The action needs `schemas.files` among its inputs."""
    args.add_all(schemas.pairs, before_each = "--schema", map_each = _paths)
    args.add_all(schemas.locals, before_each = "--local-sdk")

def _description_and_pack(local):
    return [local.description.path, local.pack.path]

def add_packs(args, flag, packs):
    """Hands a command local dependencies' artifacts.

    Args:
      args: The command line.
      flag: The flag to repeat for each one's description, and again for its directory.
      packs: A list of depsets from `local_packs`.

    Returns:
      A list of Files for the action's inputs.
    """
    packs = depset(transitive = packs)
    args.add_all(packs, before_each = flag, map_each = _description_and_pack)
    return [file for local in packs.to_list() for file in (local.description, local.pack)]

# Either attribute lets both in, so that `local_sdks` and `published_schemas` can say where the other belongs.
DEPENDENCY_PROVIDERS = [[SdkInputsInfo], [SchemaInputsInfo]]

def published_schemas(deps):
    """Returns the closure of each target.

    Args:
      deps: The targets of a program's `deps`.

    Returns:
      A list, in their order.
    """
    for dep in deps:
        if SchemaInputsInfo not in dep:
            fail("deps has the SDK {}; move it to local_dependencies, or if the package is published, give its pulumi_schema".format(dep.label))
    return [dep[SchemaInputsInfo].closure for dep in deps]

def local_sdks(dependencies):
    """Returns the SdkInputsInfo of each target.

    Args:
      dependencies: The targets of an attribute that takes DEPENDENCY_PROVIDERS.

    Returns:
      A list, in their order.
    """
    for dependency in dependencies:
        if SdkInputsInfo not in dependency:
            fail("local_dependencies has the schema {}; give its pulumi_sdk, or if the package is published, move it to deps".format(dependency.label))
    return [dependency[SdkInputsInfo] for dependency in dependencies]

def check_language(label, dependencies, language):
    """Fails if a local dependency lacks a language.

    Args:
      label: The dependent's label, for the message.
      dependencies: Targets with SdkInputsInfo.
      language: The language that the dependent needs.
    """
    for dependency in dependencies:
        available = dependency[SdkInputsInfo].languages
        if language not in available:
            fail("{} needs its local dependency {} in {}, but that has only {}. Add {} to it, or drop the dependency.".format(
                label,
                dependency.label,
                language,
                ", ".join(sorted(available)) or "a schema",
                language,
            ))

def local_packs(label, dependencies, language):
    """Gathers the transitive local dependencies in one language, and fails if one lacks it.

    Args:
      label: As for `check_language`.
      dependencies: The same, from an attribute that asks for the language.
      language: The same.

    Returns:
      A list of depsets as in `SdkInputsInfo.packs`.
    """
    check_language(label, dependencies, language)
    return [dependency[SdkInputsInfo].packs[language] for dependency in dependencies]
