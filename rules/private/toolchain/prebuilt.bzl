"""Where the prebuilt binaries are. The release command fills this in; a git checkout has none."""

# Platform name -> "codegen" or "generator" -> (URL, integrity).
PREBUILT_TOOLS = {}

# Whether the module has what it takes to build them on any other platform.
BUILDS_FROM_SOURCE = True
