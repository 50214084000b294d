#!/bin/sh
# Bazel copies its environment into the build events, so it gets only what the build needs.
set -eu
script=$(mktemp)
env -i HOME="$HOME" PATH="$PATH" bazel run --config=release --script_path="$script" //:release
exec "$script" "$@"
