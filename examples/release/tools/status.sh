#!/bin/sh
# Only tags such as v1.4.0 count: a Go module's is sdk/v1.4.0.
describe() { git describe --tags --match='v[0-9]*' "$@" 2>/dev/null; }

if [ -n "$(git status --porcelain -- . ':!bazel-*' ':!MODULE.bazel.lock' 2>/dev/null)" ]; then
  : # Changes that are not committed have no version, so a stamped build of them fails.
elif version=$(describe --exact-match); then
  echo "STABLE_VERSION ${version#v}"
elif last=$(describe --abbrev=0 --exclude='*-*'); then
  # Between tags, a prerelease of the next minor version that every ecosystem can carry.
  next=$(echo "${last#v}" | awk -F. '{ print $1 "." $2 + 1 ".0" }')
  echo "STABLE_VERSION $next-alpha.$(git log -1 --format=%ct)"
fi

# Bazel would put the real ones into the cache key of every action that reads the version.
echo "BUILD_HOST any"
echo "BUILD_USER any"
