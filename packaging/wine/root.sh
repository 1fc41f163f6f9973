# shellcheck shell=bash
# Where Wine lives, and how a command runs there. `prepare` and `enter` source this.
wine_scripts=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
cache=${CASINO_WINE_CACHE:-/var/cache/casino-desktop-wine}
root=$cache/root

# in_root FOLDER COMMAND...
# Runs the command in the root with none of the host's environment, and with FOLDER as /work.
# Its mounts, its /tmp and all of its processes are its own, so they end when it or its caller does.
in_root() {
    # shellcheck disable=SC2016
    setpriv --pdeathsig KILL unshare --mount --pid --kill-child ${OFFLINE:+--net} bash -euc '
        root=$1
        mkdir -p "$root"/{work,opt/scripts}
        mount --bind "$2" "$root/opt/scripts"
        mount --bind "$3" "$root/work"
        mount --rbind /dev "$root/dev"
        mount -t proc proc "$root/proc"
        mount -t tmpfs tmpfs "$root/tmp"
        mount -t tmpfs tmpfs "$root/dev/shm"
        exec env -i PATH=/usr/sbin:/usr/bin HOME=/tmp LANG=C.UTF-8 chroot "$root" env -C /work "${@:4}"
    ' in_root "$root" "$wine_scripts" "$@"
}
