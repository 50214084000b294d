# shellcheck shell=bash
# Installs programs into a cache outside the checkout. Sourced by the scripts in tools/.

cache=${RULES_PULUMI_CODEGEN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rules_pulumi_codegen}
[[ $cache == /* ]] || cache=$PWD/$cache

say() {
  echo "tools/${0##*/}: $*" >&2
}

die() {
  say "$@"
  exit 1
}

fingerprint() {
  cksum | cut -d ' ' -f 1
}

# cached NAME COMMAND [ARG...] sets $entry to the cache's directory NAME, which
# `COMMAND DIRECTORY ARG...` creates the first time.
#
# A conda prefix cannot be moved, so the directory is filled in place and a link to it appears once
# it is whole. A run that is interrupted, or that loses a race, leaves nothing that others can see.
cached() {
  local link=$cache/$1
  shift
  if [[ ! -d $link ]]; then
    mkdir -p "$cache/store"
    (
      # The lock only saves doing the work twice, and macOS has no flock.
      if command -v flock >/dev/null && ! flock -n 9; then
        say "waiting for another run to install ${link##*/}"
        flock 9
      fi
      [[ ! -d $link ]] || exit 0
      attempt=$(mktemp -d "$cache/store/XXXXXX")
      trap 'chmod -R u+w "$attempt"; rm -rf "$attempt"' EXIT
      "$1" "$attempt/${link##*/}" "${@:2}" 9>&-
      [[ -e $link ]] || rm -f "$link"
      if ln -sn "$attempt/${link##*/}" "$link" 2>/dev/null; then
        trap - EXIT
      fi
    ) 9>"$cache/store/${link##*/}.lock"
  fi
  entry=$(cd "$link" && pwd -P)
}

# conda_install SPEC... sets $entry to a prefix that holds those packages of conda-forge.
conda_install() {
  local name=${1//=/-}
  [[ $# == 1 ]] || name+=-$(fingerprint <<<"$*")
  cached "$name" conda_create "$@"
}

conda_create() {
  local prefix=$1
  shift
  command -v micromamba >/dev/null ||
    die "needs micromamba to install $*: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  say "installing $* from conda-forge into $cache (once)"
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$prefix" "$@" >&2
}

# require_go puts Go 1.26 or later on PATH.
require_go() {
  local version
  version=$(cd / && GOTOOLCHAIN=local go env GOVERSION 2>/dev/null) || true
  if [[ ! $version =~ ^go1\.([0-9]+) ]] || ((BASH_REMATCH[1] < 26)); then
    conda_install go-nocgo=1.26.3
    export PATH=$entry/go/bin:$PATH GOROOT=$entry/go
  fi
}

# require_npm puts npm on PATH.
require_npm() {
  if ! command -v npm >/dev/null; then
    conda_install nodejs=24.16.0
    export PATH=$entry/bin:$PATH
  fi
}
