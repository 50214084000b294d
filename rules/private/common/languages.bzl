"""What analysis must know of each built-in SDK language. The rest is in the tool."""

def _language(archive, code, describes_modules = False, gathers_types = False, indexes_extra_files = False, library = None, types_apart = False):
    return struct(
        # The extension of the `.archive` file.
        archive = archive,
        # How the names of the files end that a compiler or a check reads.
        code = code,
        # Whether each module has a file with the package's description.
        describes_modules = describes_modules,
        # As `ecosystem.TypeGatherer` says.
        gathers_types = gathers_types,
        # Whether an extra file changes the generated files of its module in a shard.
        indexes_extra_files = indexes_extra_files,
        # The suffix of the target that other rule sets take.
        library = library,
        # Whether each type has a file of its own, as `driver.Language.TypesApart` says.
        types_apart = types_apart,
    )

SDK_LANGUAGES = {
    "dotnet": _language("nupkg", (".cs",), describes_modules = True, types_apart = True),
    "go": _language("zip", (".go",)),
    "java": _language("jar", (".java",), library = "srcjar", types_apart = True),
    "nodejs": _language("tgz", (".ts", ".tsx", ".cts", ".mts", "tsconfig.json"), gathers_types = True, library = "package"),
    "python": _language("whl", (".py",), indexes_extra_files = True, library = "site_packages"),
}

def sdk_language(language):
    """Returns an entry of SDK_LANGUAGES, or the like for a language that only its host knows."""
    return SDK_LANGUAGES.get(language) or _language("artifact", ())
