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

# An unpacked archive has no index, and holds nothing but the source and its builds.
list_source () {
  if [[ -e .git ]]; then git ls-files -z; else find . -path './_build*' -prune -o ! -type d -print0; fi
}

# Copies the files that Git tracks, as they now stand, into a new folder.
copy_source () {
  mkdir "$1"
  (cd "$source_dir" && list_source | tar --null --files-from=- --ignore-failed-read -c) | tar -x -C "$1"
}
