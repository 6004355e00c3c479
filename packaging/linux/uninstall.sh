#!/bin/sh
# Removes what HiLo's installer made, by the lists that it left. Saved rounds are not on them.
set -eu

release=$(dirname "$(dirname "$(readlink -f "$0")")")
home=$(dirname "$release")

# A folder goes only if it is empty, so anything that someone else put there stays.
remove() {
    if [ -d "$1" ] && [ ! -L "$1" ]; then rmdir "$1" 2>/dev/null || true; else rm -f "$1"; fi
}

remove_release() {
    [ -f "$1/inside.list" ] || return 0
    files=$(cat "$1/inside.list")
    printf '%s\n' "$files" | while IFS= read -r file; do remove "$1/$file"; done
    remove "$1"
}

case ${1:-} in
'') ;;
--old-release) # The installer's own call, after an upgrade.
    remove_release "$home/$2"
    exit
    ;;
*)
    echo "Usage: hilo-uninstall. It removes HiLo, and keeps your saved rounds." >&2
    [ "$1" = --help ] && exit 0
    exit 2
    ;;
esac

outside=$(cat "$release/outside.list")
# Links first, while it can still be seen that they lead here and not to another copy.
printf '%s\n' "$outside" | while IFS= read -r path; do
    case $(readlink -m "$path") in
    "$home"/*) [ ! -L "$path" ] || rm -f "$path" ;;
    esac
done
rm -f "$home/current"
remove_release "$release"
printf '%s\n' "$outside" | while IFS= read -r path; do
    rmdir "$path" 2>/dev/null || true
done
echo "HiLo is removed. Your saved rounds and settings are kept."
