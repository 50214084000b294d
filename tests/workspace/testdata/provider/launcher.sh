#!/bin/sh
set -eu
[ "$BAZEL_BINDIR" = . ]
[ "$KEY_EDITION" = "it's \$free" ]
NOTES_SCHEMA=$0.runfiles/_main/key.json exec "$0.runfiles/_main/provider/notesprovider" "$@"
