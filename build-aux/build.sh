# Sourced by the other scripts. KINELAB_BUILD names the build folder; KINELAB_SETUP holds more Meson options.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${KINELAB_BUILD:-$source_dir/_build}
source "$source_dir/build-aux/packages.sh"

# Builds the named targets, or all of them.
build () {
  local options
  read -ra options <<<"${KINELAB_SETUP:-}"
  [[ -e $build_dir/build.ninja ]] || meson setup "${options[@]}" "$build_dir" "$source_dir"
  ninja -C "$build_dir" "$@"
}
