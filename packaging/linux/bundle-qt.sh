#!/usr/bin/env bash
# Makes an installed tree run with no Qt on the system: adds Qt, its plugins, the libraries that
# they need and their licences. Usage: bundle-qt.sh TREE QT_PLUGIN_FOLDER [QT_CATALOGUE...]
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
tree=$1
qt_plugins=$2
notices=$tree/share/doc/hilo/third-party
declare -A packages

plugins=(
    platforms/libqxcb.so
    platforms/libqwayland-generic.so
    wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
)

# Copies a system file into the tree, and notes the package that it came from.
copy() {
    local real owner
    real=$(realpath "$1")
    install -D -m 644 "$real" "$tree/$2"
    # dpkg may know a file under /usr by its older name.
    owner=$(dpkg-query -S "$real" 2>/dev/null || dpkg-query -S "${real#/usr}")
    packages[${owner%%:*}]=1
}

# Copies the libraries that a binary needs, and theirs, stopping at those of every desktop.
copy_libraries_of() {
    local name path
    # Not every desktop has libOpenGL. libGL has the same functions.
    patchelf --replace-needed libOpenGL.so.0 libGL.so.1 "$1"
    for name in $(patchelf --print-needed "$1"); do
        if [[ -e $tree/lib/$name ]] || grep -qxF "$name" "$here/system-libraries.txt"; then
            continue
        fi
        path=$(ldd "$1" | awk -v name="$name" '$1 == name { print $3 }')
        copy "$path" "lib/$name"
        copy_libraries_of "$tree/lib/$name"
    done
}

for plugin in "${plugins[@]}"; do
    copy "$qt_plugins/$plugin" "plugins/$plugin"
    copy_libraries_of "$tree/plugins/$plugin"
done
for catalogue in "${@:3}"; do
    copy "$catalogue" "translations/${catalogue##*/}"
done
for program in "$tree"/bin/*; do
    copy_libraries_of "$program"
    # RPATH, unlike RUNPATH, also serves the libraries and plugins, and beats LD_LIBRARY_PATH.
    # shellcheck disable=SC2016 # The loader expands $ORIGIN.
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$program"
done
printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n' >"$tree/bin/qt.conf"

mkdir -p "$notices"
cp -rL /usr/share/common-licenses "$notices/"
for package in "${!packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$notices/$package.txt"
done
{
    cat <<'EOF'
This copy of HiLo comes with Qt, under the GNU Lesser General Public License, version 3, and with
libraries that Qt needs. Their notices are in this folder, and the licence texts that those refer
to are in common-licenses. You may replace the files in lib and plugins with your own builds.

They are Debian's builds, with one change: a reference to libOpenGL.so.0 names libGL.so.1 instead.

The source packages are listed below. Debian's main archive drops a version once it is replaced, but
its snapshot archive keeps every one: "debsnap NAME VERSION", from the package devscripts, fetches it.

EOF
    dpkg-query -W -f '  ${source:Package} ${source:Version}\n' "${!packages[@]}" | sort -u
} >"$notices/README.txt"
