"""What analysis must know of each built-in SDK language. The rest is in the tool."""

def _language(archive, sharded = True, indexes_extra_files = False, library = None):
    return struct(
        # The extension of the `.archive` file.
        archive = archive,
        # Whether modules generate apart from each other.
        sharded = sharded,
        # Whether an extra file changes the generated files of its module.
        indexes_extra_files = indexes_extra_files,
        # The suffix of the target that other rule sets take.
        library = library,
    )

SDK_LANGUAGES = {
    "dotnet": _language("nupkg"),
    "go": _language("zip"),
    "java": _language("jar", library = "srcjar"),
    # types/input.ts and types/output.ts hold the types of every module.
    "nodejs": _language("tgz", sharded = False, library = "package"),
    "python": _language("whl", indexes_extra_files = True, library = "site_packages"),
}

def sdk_language(language):
    """Returns an entry of SDK_LANGUAGES, or the like for a language that only its host knows."""
    return SDK_LANGUAGES.get(language) or _language("artifact", sharded = False)
