# shellcheck shell=bash disable=SC2154  # tools/bazel sets $offline, and cache.sh sets $entry.
# Supplies Bazel modules without the central registry. Sourced by tools/bazel.
#
# rules_go and Gazelle are the real ones, from their Go modules. Every other module is a stand-in
# that holds just enough for those two and for Bazel's own tools to load.

# unpack_go_module DIRECTORY MODULE@VERSION SUM
unpack_go_module() {
  local answer
  say "fetching $2 with go (once)"
  answer=$(cd / && GOWORK=off go mod download -json "$2") || die "cannot download $2: $answer"
  [[ $answer == *"\"Sum\": \"$3\""* ]] || die "$2 does not have the sum $3: check GOPROXY"
  cp -R "$(sed -n 's/^[[:space:]]*"Dir": "\(.*\)",$/\1/p' <<<"$answer")" "$1"
  chmod -R u+w "$1"
  # Module zips do not keep run bits.
  find "$1" -type f \( -name '*.sh' -o -name '*.bash*' \) -exec chmod +x {} +
}

install_rules_go() {
  unpack_go_module "$1" github.com/bazelbuild/rules_go@v0.65.0 h1:oHAvkNIMaOhguFSCHi0bCoUhz2390srk4U0rTn9mqBc=
  # The Go on PATH takes the place of any SDK that would be downloaded.
  sed -i.orig \
    -e 's/implementation = _go_download_sdk_impl/implementation = _go_host_sdk_impl/' \
    -e 's/if ctx.attr.version and ctx.attr.version != version:/if False:/' \
    -e 's/^def fetch_sdks_by_version(.*/&\
    return None/' "$1/go/private/sdk.bzl"
}

install_gazelle() {
  unpack_go_module "$1" github.com/bazelbuild/bazel-gazelle@v0.54.0 h1:BtOU6xkQjZmXVcrxirX3SwUq0PCp9FGls8foOZj5Eu0=
  unpack_go_module "$1/v2" github.com/bazel-contrib/bazel-gazelle/v2@v2.0.0-3 h1:Mq3iQ30V39RGCErrbnhHFOAcnxpWTIrk35Pc9guNfOY=
  # Pulumi names a later patch release of Go 1.26 than conda-forge has, and compiles with any. The go
  # command unpacks such a module before it complains, and Gazelle goes on to check its sum.
  sed -i.orig \
    -e 's/^	Sum   string$/&\
	Zip   string/' \
    -e 's/^	if dl.Error != "" {$/	if strings.Contains(dl.Error, "requires go >= 1.26.") \&\& dl.Zip != "" {\
		dl.Dir = strings.NewReplacer("\/cache\/download\/", "\/", "\/@v\/", "@").Replace(strings.TrimSuffix(dl.Zip, ".zip"))\
		return nil\
	}\
&/' "$1/cmd/fetch_repo/go_mod_download.go"
  # The newest v2 module is older than the v2 folder of this release, and takes extensions as they are.
  sed -i.orig 's/:= languagesV2()$/:= languages/' "$1/cmd/gazelle/main.go"
  # Gazelle checks its list of its own files, which differs between the zips and its repository.
  (cd "$1" && go run internal/list_repository_tools_srcs.go -generate internal/go_repository_tools_srcs.bzl)
}

# Each stand_ins/MODULE.bzl is copied to every path that it names in a "# path:" line. The folder
# stand_ins/MODULE, if there is one, is copied as it is.
install_stand_ins() {
  local module path source
  for module in "${stand_ins[@]}" "${bzlmod_stand_ins[@]}"; do
    source=$offline/stand_ins/$module
    mkdir -p "$1/$module"
    echo "module(name = \"$module\")" >"$1/$module/MODULE.bazel"
    touch "$1/$module/WORKSPACE"
    [[ ! -d $source ]] || cp -R "$source/." "$1/$module"
    [[ -f $source.bzl ]] || continue
    sed -n 's/^# path: //p' "$source.bzl" | while read -r path; do
      path=$1/$module/$path
      mkdir -p "${path%/*}"
      touch "${path%/*}/BUILD.bazel"
      cp "$source.bzl" "$path"
    done
  done
  local os=linux cpu
  [[ $(uname -s) != Darwin ]] || os=osx
  cpu=$(uname -m)
  echo "HOST_CONSTRAINTS = [\"@platforms//cpu:$cpu\", \"@platforms//os:$os\"]" >"$1/platforms/host/constraints.bzl"
  mkdir "$1/empty_registry"
}

stand_ins=(
  apple_support bazel_features bazel_skylib package_metadata platforms
  rules_cc rules_java rules_license rules_python rules_shell
)
bzlmod_stand_ins=(aspect_rules_js buildozer protobuf rules_jvm_external rules_proto zlib)

# Sets $rules_go, $gazelle and $modules. A cache entry is named after what it is made from.
install_modules() {
  cached "rules_go-$(declare -f install_rules_go | fingerprint)" install_rules_go
  rules_go=$entry
  cached "gazelle-$(declare -f install_gazelle | fingerprint)" install_gazelle
  gazelle=$entry
  cached "stand_ins-$({
    declare -f install_stand_ins
    echo "${stand_ins[*]} ${bzlmod_stand_ins[*]}"
    find "$offline/stand_ins" -type f -exec cat {} + | LC_ALL=C sort
  } | fingerprint)" install_stand_ins
  modules=$entry
}

# add_module_flags BAZEL_VERSION adds to $flags what a workspace with a MODULE.bazel needs.
add_module_flags() {
  install_modules
  flags+=(
    "--registry=file://${modules// /%20}/empty_registry"
    --lockfile_mode=off
    --check_direct_dependencies=off
    "--override_module=rules_go=$rules_go"
    "--override_module=gazelle=$gazelle"
  )
  [[ $1 != 7.* ]] || flags+=(--noenable_workspace)
  # Bazel 8 would load every rule that it once had from its module, and a stand-in has only a few.
  [[ $1 != 8.* ]] || flags+=(--incompatible_autoload_externally=)
  local module
  for module in "${stand_ins[@]}" "${bzlmod_stand_ins[@]}"; do
    flags+=("--override_module=$module=$modules/$module")
  done
}

# add_workspace_flags adds to $flags what a workspace with only a WORKSPACE file needs.
add_workspace_flags() {
  install_modules
  flags+=(
    --noenable_bzlmod
    "--override_repository=io_bazel_rules_go=$rules_go"
    "--override_repository=bazel_gazelle=$gazelle"
  )
  local module
  for module in "${stand_ins[@]}"; do
    flags+=("--override_repository=$module=$modules/$module")
  done
}
