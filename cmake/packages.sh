# shellcheck shell=bash disable=SC2034
# What Setpiece needs from the system, and how to get it. ./run and .ci/run read this.

# Each entry is a Debian package, then how to recognise it where it came by other means.
game_packages=(
  "g++ program c++"
  "cmake program cmake"
  "ninja-build program ninja"
  "pkg-config program pkg-config"
  "ccache optional"
  "libboost-graph-dev header boost/graph/breadth_first_search.hpp"
  "libcairo2-dev module cairo"
  "libcli11-dev header CLI/CLI.hpp"
  "libfmt-dev header fmt/core.h"
  "libfontconfig-dev module fontconfig"
  "libgl-dev header GL/gl.h"
  "libgl1-mesa-dri optional"
  "libimgui-dev module imgui"
  "libisal-dev module libisal"
  "libmd4c-dev module md4c"
  "libpugixml-dev header pugixml.hpp"
  "libsfml-dev header SFML/Graphics.hpp"
  "libstb-dev module stb"
  "libx11-dev header X11/Xlib.h"
  "libzstd-dev module libzstd"
  "zlib1g-dev module zlib"
  "nlohmann-json3-dev header nlohmann/json.hpp"
  "fonts-noto-core font NotoSans-Regular"
)
test_packages=(
  "catch2 header catch2"
  "librapidcheck-dev header rapidcheck.h"
  "libxml2-utils program xmllint"
  "xvfb program xvfb-run"
  "xauth program xauth"
  "xdotool program xdotool"
  "parallel program parallel"
  "poppler-utils program pdftotext"
  "python3 program python3"
)

# The peers that benchmarks are measured beside. Tests that use them skip where they are missing.
bench_packages=(
  "tiled program tmxrasterizer"
)

package_packages=(
  "dpkg-dev program dpkg-shlibdeps"
  "file program file"
)

# libFuzzer and the sanitizers, and what turns their reports' addresses into lines.
fuzz_packages=(
  "clang-16 program clang++-16"
  "libclang-rt-16-dev optional"
  "llvm-16 optional"
)

say() { printf '%s\n' "$*" >&2; }

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

has_header() {
  local prefix prefixes
  IFS=: read -ra prefixes <<<"/usr:/usr/local:${CMAKE_PREFIX_PATH:-}"
  for prefix in "${prefixes[@]}"; do
    if [[ -e $prefix/include/$1 ]]; then return 0; fi
  done
  return 1
}

# is_present KIND NAME. What is optional is installed where apt can do so, and otherwise done without.
is_present() {
  case $1 in
    program) command -v "$2" >/dev/null ;;
    header) has_header "$2" ;;
    module) pkg-config --exists "$2" 2>/dev/null ;;
    font) [[ $(fc-list 2>/dev/null) == *"$2"* ]] ;;
    optional) ! has_apt ;;
  esac
}

apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  # One unreachable source fails the update, though the others may hold all that is needed.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
}

# install_missing ENTRY...
install_missing() {
  local entry package kind name installed="" missing=()
  if has_apt; then
    installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package} ' "${@%% *}" 2>/dev/null || true)
  fi
  for entry in "$@"; do
    read -r package kind name <<<"$entry"
    [[ " $installed" == *" installed:$package "* ]] || is_present "$kind" "$name" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! has_apt; then
    say "Some things are missing, and this system has no apt. Install its equivalents of these Debian packages:"
    say "  ${missing[*]}"
    return 1
  fi
  say "Installing with apt: ${missing[*]}"
  if ! apt_install "${missing[@]}" >&2 </dev/null; then
    say "They could not be installed. As root, run this, then try again:"
    say "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
    return 1
  fi
}
