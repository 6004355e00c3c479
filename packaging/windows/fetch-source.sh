#!/usr/bin/env bash
# Unpacks the Debian source of an installed package as WORK/source, unless that is there.
# Usage: fetch-source.sh PACKAGE WORK
set -euo pipefail

work=$2
[[ -d $work/source ]] && exit 0
wanted=$(dpkg-query -W -f '${source:Package}=${source:Version}' "$1")

# Asks apt through a private list, so the system's own sources stay as they are.
mkdir -p "$work"/apt/{lists/partial,parts,cache}
# shellcheck disable=SC2016 # $(...) is apt's own placeholder syntax.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' 'Origin: Debian' | sort -u >"$work/apt/sources.list"
options=(-o "Dir::Etc::SourceList=$work/apt/sources.list" -o "Dir::Etc::SourceParts=$work/apt/parts"
    -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache")
apt-get "${options[@]}" update
(cd "$work/apt" && apt-get "${options[@]}" source --download-only "$wanted")
rm -rf "$work/unpacking"
dpkg-source --extract "$work"/apt/*.dsc "$work/unpacking"
mv "$work/unpacking" "$work/source"
