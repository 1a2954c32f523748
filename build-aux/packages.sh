# Sourced by the other scripts: what Kinelab needs, under Debian's names, and how to get it.

build_packages=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev libgsl-dev
                libjson-glib-dev libarchive-dev libcsv-dev libepoxy-dev libglib2.0-dev-bin libxml2-utils)
look_packages=(fonts-cantarell fonts-stix adwaita-icon-theme librsvg2-common)
display_packages=(xvfb xauth xdotool dbus dbus-x11 at-spi2-core libglib2.0-bin)
test_packages=(python3 python3-pyatspi units locales poppler-utils xclip weston desktop-file-utils appstream
               shared-mime-info man-db bash-completion texlive-latex-base libgl1-mesa-dri libegl1 libgl1 libgles2)
deb_packages=(build-essential debhelper git)
# clang-tidy reads the benchmarks too, and one of them includes Chipmunk2D.
lint_packages=(clang-format clang-tidy libclang-rt-dev libchipmunk-dev)
screenshot_packages=(imagemagick)

is_debian_like () {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

is_installed () {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

as_root () {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Install those packages as root, then run this again." >&2
    return 1
  fi
}

# Package names differ elsewhere, so there the list is advice and Meson names whatever is missing.
require_packages () {
  if ! is_debian_like; then
    echo "This is not Debian, so nothing is installed for you. Kinelab needs your distribution's equivalents of:"
    printf '  %s\n' "$@"
    return
  fi

  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
