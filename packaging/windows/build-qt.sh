#!/usr/bin/env bash
# Cross-builds the parts of Qt that HiLo uses, as Windows DLLs, from Debian's source package.
# Usage: build-qt.sh PREFIX. Does nothing when PREFIX already holds a finished build.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=$1
work=$prefix.work
[[ -e $prefix/finished ]] && exit 0

# Asks apt for the source through a private list, so the system's own sources stay as they are.
fetch_source() {
    local version options
    version=$(dpkg-query -W -f '${source:Version}' qt6-base-dev)
    mkdir -p "$work"/apt/{lists/partial,parts,cache}
    # shellcheck disable=SC2016 # $(...) is apt's own placeholder syntax.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Created-By: Packages' 'Origin: Debian' | sort -u >"$work/apt/sources.list"
    options=(-o "Dir::Etc::SourceList=$work/apt/sources.list" -o "Dir::Etc::SourceParts=$work/apt/parts"
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache")
    apt-get "${options[@]}" update
    (cd "$work/apt" && apt-get "${options[@]}" source --download-only "qt6-base=$version")
    rm -rf "$work/unpacking"
    dpkg-source --extract "$work"/apt/qt6-base_*.dsc "$work/unpacking"
    mv "$work/unpacking" "$work/source"
}

[[ -d $work/source ]] || fetch_source

# tabletevent needs the Wintab headers, which Debian's source leaves out. HiLo uses none of the rest.
# Direct2D has to stay: without it, Qt 6.4's Windows plugin does not link.
features=()
for feature in tabletevent network sql xml dbus concurrent printsupport opengl dynamicgl vulkan \
    pkg_config jpeg gif; do
    features+=("-DFEATURE_$feature=OFF")
done

cmake -S "$work/source" -B "$work/build" -G Ninja --toolchain "$here/mingw.cmake" \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=ON \
    -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
    -DINPUT_opengl=no "${features[@]}"
cmake --build "$work/build"
cmake --install "$work/build" --strip

# Qt's notices, which cover the third-party code that is compiled into its DLLs too.
mkdir -p "$prefix/notices" "$prefix/runtime"
cp "$work/source/debian/copyright" "$prefix/notices/Qt-copyright.txt"
cp -r "$work/source/LICENSES" "$prefix/notices/"

# The compiler's own DLLs, without the debugging data that is nine tenths of them.
for dll in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll; do
    x86_64-w64-mingw32-strip -o "$prefix/runtime/$dll" \
        "$(x86_64-w64-mingw32-g++-posix -print-file-name="$dll")"
done
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/notices/GCC-copyright.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$prefix/notices/MinGW-w64-copyright.txt"
dpkg-query -W -f '  ${source:Package} ${source:Version}\n' \
    qt6-base-dev gcc-mingw-w64-base mingw-w64-common >"$prefix/notices/SOURCES.txt"

touch "$prefix/finished"
rm -rf "$work"
