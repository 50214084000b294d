"""Where the prebuilt tool is. The release command fills this in; a git checkout has none."""

# Platform name -> (URL, integrity).
PREBUILT_TOOLS = {}
