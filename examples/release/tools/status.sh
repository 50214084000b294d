#!/bin/sh
echo "STABLE_VERSION $(git describe --tags 2>/dev/null)"

# Bazel would put the real ones into the cache key of every action that reads the version.
echo "BUILD_HOST any"
echo "BUILD_USER any"
