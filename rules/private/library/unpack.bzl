"""Turns an artifact into the directory that its package manager would install."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:languages.bzl", "sdk_language")

_FLAGS = {"nodejs": "--tarball", "python": "--zip"}

def unpack(ctx, stem, language, archive):
    """Declares an unpacked npm package or wheel.

    Args:
      ctx: The context of a rule that has TOOLCHAIN_TYPE among its toolchains.
      stem: The start of the directory's name.
      language: The artifact's language.
      archive: The artifact.

    Returns:
      The directory, or None for another language.
    """
    if language not in _FLAGS:
        return None
    directory = ctx.actions.declare_directory("{}.{}".format(stem, sdk_language(language).library))
    args = new_args(ctx, "unpack")
    args.add(_FLAGS[language], archive)
    args.add_all("--out", [directory], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = "PulumiUnpack",
        progress_message = "Unpacking %{label}",
        args = args,
        inputs = [archive],
        outputs = [directory],
    )
    return directory
