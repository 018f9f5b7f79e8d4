#!/usr/bin/env bash
# Proves, each in a fresh Debian root and as an ordinary user, that the package, ./run and ./run test bring all that they need.
# Usage, as root: tests/install/fresh_root.sh FOLDER [package] [run] [test]
# It needs debootstrap, Xvfb and Debian's mirror. `run` and `test` build the last commit; with CCACHE_DIR set, they start from a copy of that cache.
set -euo pipefail

checkout=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
mkdir -p "${1:?a folder to work in is needed}"
folder=$(readlink -f "$1")
trials=("${@:2}")
((${#trials[@]} > 0)) || trials=(package run test)

# inside USER SCRIPT: runs it in the present root. Its mounts and processes end with it.
inside() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork sh -ec '
    mount --bind "$1" "$1"; mount -t proc proc "$1/proc"; mount -t tmpfs tmpfs "$1/dev/shm"
    exec chroot "$1" env -i PATH=/usr/sbin:/usr/bin su --login "$2" --command "set -e; $3"' - "$root" "$1" "$2" </dev/null
}

fresh_root() {
  [[ -x $folder/base/usr/bin/apt-get ]] || debootstrap --variant=minbase bookworm "$folder/base"
  root=$(mktemp -d "$folder/$1.XXXX")
  cp -a "$folder/base/." "$root"
  cp -L /etc/hosts /etc/resolv.conf "$root/etc"
  inside root "useradd --create-home --shell /bin/bash player; apt-get update -qq"
}

# All that the user has is git, and the right to install packages.
clone() {
  inside root "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends git sudo >/dev/null"
  echo "player ALL=(ALL) NOPASSWD: ALL" >"$root/etc/sudoers.d/player"
  git clone --quiet --bare --no-local "$checkout" "$root/home/player/origin.git"
  if [[ -d ${CCACHE_DIR:-} ]]; then mkdir "$root/home/player/.cache" && cp -a "$CCACHE_DIR" "$root/home/player/.cache/ccache"; fi
  inside root "chown -R player: /home/player"
  inside player "git clone --quiet file:///home/player/origin.git setpiece"
}

# try_programs FOLDER: the three programs there work from the user's home. The display is outside the root.
try_programs() {
  inside player "$1/setpiece-cli play beatrice --json; $1/setpiece-cli render beatrice -o kit.pdf --kit"
  local program
  for program in setpiece setpiece-editor; do
    inside player "DISPLAY=:$display SETPIECE_PROBE=\$HOME/$program.shown $1/$program beatrice &
      for _ in \$(seq 300); do grep -qs settled $program.shown && break; sleep 0.2; done; grep -q settled $program.shown"
    echo "$program opened its window"
  done
}

coproc screen { exec Xvfb -displayfd 1 -ac -noreset -screen 0 1280x720x24; }
server=$!
trap 'kill "$server"' EXIT
read -r display <&"${screen[0]}"

for trial in "${trials[@]}"; do
  fresh_root "$trial"
  case $trial in
    package)
      cp "$("$checkout/run" package)" "$root/tmp/setpiece.deb"
      inside root "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/setpiece.deb >/dev/null"
      try_programs /usr/bin
      ;;
    run)
      clone
      inside player "setpiece/run; setpiece/run build"
      try_programs setpiece/build/bin
      ;;
    test)
      clone
      inside player "setpiece/run test"
      ;;
    *) echo "There is no trial called $trial." >&2 && exit 2 ;;
  esac
  echo "Passed: $trial, in $root"
done
