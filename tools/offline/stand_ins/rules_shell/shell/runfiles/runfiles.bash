# shellcheck shell=bash
# Stand-in for the runfiles library, as far as Gazelle's runner calls it.

runfiles_export_envvars() {
  export RUNFILES_DIR=${RUNFILES_DIR:-$0.runfiles}
}

rlocation() {
  echo "${RUNFILES_DIR:-$0.runfiles}/$1"
}
