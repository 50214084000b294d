# shellcheck shell=bash
# Sets up the go command for tools/lint and tools/test, which share their compiled packages.

require_go
# The compiler's settings are those of a release build, so that every package is compiled once. Tests need no symbol table.
export CGO_ENABLED=0 GOFLAGS="${GOFLAGS:-$(go env GOFLAGS)} -trimpath -gcflags=all=-dwarf=false -ldflags=-s"
# The compiler and the linter would spend a fifth of their time collecting garbage.
export GOGC=${GOGC:-300}
tools/patch
