#!/usr/bin/env bash
# Cross-builds the parts of Qt that HiLo uses, as Windows DLLs, from Debian's source package.
# Usage: build-qt.sh PREFIX. Does nothing when PREFIX already holds a finished build.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=$1
work=$prefix.work
[[ -e $prefix/finished ]] && exit 0

"$here/fetch-source.sh" qt6-base-dev "$work"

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
