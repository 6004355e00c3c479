#!/bin/sh
# The installer of HiLo @CPACK_PACKAGE_VERSION@. Run it with: sh THIS_FILE [--prefix DIR]
#
# CPack fills in the placeholders and appends the files as a gzipped tar archive. Each release is
# unpacked into a folder of its own, and everything else is a link through PREFIX/lib/hilo/current.
# An upgrade switches that one link last, so a failure before it leaves the old copy working.
set -eu

version='@CPACK_PACKAGE_VERSION@'
app_id='@CPACK_HILO_APP_ID@'
archive_line='###CPACK_HEADER_LENGTH###'
prefix=$HOME/.local
newline='
'

usage() {
    cat <<EOF
Installs HiLo $version, or upgrades an older copy. It needs neither root nor Qt.

Usage: sh $0 [--prefix DIR]

  --prefix DIR  Install under DIR. The default is $HOME/.local.
EOF
}

fail() {
    printf 'HiLo was not installed: %s\n' "$1" >&2
    exit "${2:-1}"
}

cannot_write() {
    fail "cannot write to $1. The disk may be full, or the folder may not be yours to change."
}

archive() {
    tail -n "+$archive_line" "$0"
}

# What this run has made outside the release, newest first: for the uninstaller, or for undo.
made=
release=

make_folder() {
    [ -d "$1" ] && return
    make_folder "$(dirname "$1")"
    mkdir "$1" 2>/dev/null || cannot_write "$(dirname "$1")"
    made=$1$newline$made
}

# Links PLACE/FILE to FILE in the current release.
make_link() {
    make_folder "$(dirname "$1/$2")"
    case $(readlink "$1/$2" || true) in
    "$home/current/$3") return ;;
    */lib/hilo/current/*) rm -f "$1/$2" ;; # The menu entry of a copy elsewhere: ours takes over.
    esac
    [ ! -e "$1/$2" ] || fail "$1/$2 exists, and this installer did not put it there."
    ln -s "$home/current/$3" "$1/$2" 2>/dev/null || cannot_write "$(dirname "$1/$2")"
    made=$1/$2$newline$made
}

# shellcheck disable=SC2317 # The trap calls it.
undo() {
    [ -z "$release" ] || rm -rf "$release"
    printf '%s' "$made" | while IFS= read -r path; do
        if [ -L "$path" ]; then rm -f "$path"; else rmdir "$path" 2>/dev/null || true; fi
    done
}

# A desktop entry quotes its command twice: once as a command, and once as a string.
write_menu_entry() {
    entry=$release/share/applications/$app_id.desktop
    # shellcheck disable=SC2016 # These are characters to escape, not expansions.
    command=$(printf '%s' "$prefix/bin/hilo" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    text=$(COMMAND=$command awk '
        /^Exec=hilo/ { $0 = "Exec=\"" ENVIRON["COMMAND"] "\"" substr($0, 10) } { print }' "$entry")
    printf '%s\n' "$text" >"$entry"
}

while [ $# -gt 0 ]; do
    case $1 in
    --prefix=*) prefix=${1#*=} ;;
    --prefix)
        [ $# -gt 1 ] || fail "--prefix needs a folder." 2
        prefix=$2
        shift
        ;;
    -h | --help)
        usage
        exit
        ;;
    *) fail "unknown option '$1'. Try --help." 2 ;;
    esac
    shift
done
# shellcheck disable=SC2088 # The shell does not expand the tilde in --prefix=~/games.
case $prefix in
'' | *"$newline"*) fail "--prefix needs a folder, on one line." 2 ;;
'~/'*) prefix=$HOME/${prefix#??} ;;
esac
prefix=$(realpath -ms -- "$prefix")
home=$prefix/lib/hilo

# The menu looks only in certain folders, and PREFIX/share may not be one of them.
case :${XDG_DATA_DIRS:-/usr/local/share:/usr/share}: in
*":$prefix/share:"* | *":$prefix/share/:"*) menu=$prefix/share ;;
*) menu=${XDG_DATA_HOME:-$HOME/.local/share} ;;
esac

archive | gzip -t 2>/dev/null || fail "this file is damaged. Please download it again."

trap undo EXIT
trap 'exit 1' HUP INT TERM
make_folder "$home"
release=$(mktemp -d "$home/$version-XXXXXX" 2>/dev/null) || cannot_write "$home"
{ archive | tar -xzf - --no-same-owner -C "$release" && chmod 755 "$release" && write_menu_entry; } \
    2>/dev/null || cannot_write "$home"
problem=$("$release/bin/hilo" --version 2>&1) || fail "it does not run on this system: $problem"

for program in hilo hilo-cli hilo-check hilo-uninstall; do
    make_link "$prefix" "bin/$program" "bin/$program"
done
for file in $(cd "$release/share" && find man -type f); do
    make_link "$prefix/share" "$file" "share/$file"
done
for file in $(cd "$release/share" && find icons metainfo applications -type f); do
    make_link "$menu" "$file" "share/$file"
done

old=$(readlink "$home/current" || true)
{
    printf '%s' "$made" >"$release/outside.list" &&
        { [ ! -f "$home/$old/outside.list" ] || cat "$home/$old/outside.list" >>"$release/outside.list"; } &&
        : >"$release/inside.list" && (cd "$release" && find . -depth -mindepth 1) >"$release/inside.list" &&
        ln -s "${release##*/}" "$release/current" && sync -f "$release"
} 2>/dev/null || cannot_write "$home"

trap '' HUP INT TERM
mv -T "$release/current" "$home/current" 2>/dev/null || cannot_write "$home"
trap - EXIT
[ -z "$old" ] || "$release/bin/hilo-uninstall" --old-release "$old"

cat <<EOF
HiLo $version is installed, and is in your applications menu.
  To play:    $prefix/bin/hilo
  To remove:  $prefix/bin/hilo-uninstall
EOF
exit
