"""What the libraries for other rule sets share."""

load("//rules/private/common:providers.bzl", "LibraryInfo", "SdkInputsInfo")

def library_packs(ctx, language):
    """Lists what a library holds.

    Args:
      ctx: The context of a rule whose `sdk` asks for the language. See `in_languages`.
      language: The library's language.

    Returns:
      A list of PackedInfo: the local dependencies, and last the SDK. A core SDK among them gives way to `core`.
    """
    sdk = ctx.attr.sdk[0]
    if language not in sdk[SdkInputsInfo].languages:
        fail("{} has no {} SDK, only {}. Add {} to it.".format(sdk.label, language, ", ".join(sorted(sdk[SdkInputsInfo].languages)) or "a schema", language))
    packs = sdk[SdkInputsInfo].packs[language].to_list()
    if not packs[-1].schema:
        fail("{} has no schema, so it is the core SDK. A library takes the core SDK from your own lock file instead.".format(sdk.label))
    return [packed for packed in packs if packed.schema]

def library_info(packs):
    """Returns the LibraryInfo for the result of `library_packs`."""
    return LibraryInfo(descriptions = depset([packed.description for packed in packs]), packs = packs)
