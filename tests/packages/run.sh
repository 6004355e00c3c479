#!/usr/bin/env bash
# Tests the Linux packages in dist/. It installs and purges the .deb, so it needs root or sudo.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"

if [[ $(dpkg-query -W -f '${db:Status-Status}' hilo 2>/dev/null) == installed ]]; then
    echo "The hilo package is installed, and this test would purge it. Remove it first." >&2
    exit 1
fi

# A copy that an ordinary user can read, wherever the checkout is.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$root"/tests/packages/*.py "$root/tests/desktop/desktop.py" "$root/docs/install.md" \
    "$root/packaging/linux/system-libraries.txt" "$root"/dist/hilo[-_]* "$root"/dist/HiLo-*-linux-* \
    "$work"
chmod -R a+rX "$work"
cd "$work"

ordinary_user=()
((EUID != 0)) || ordinary_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups --reset-env)

sha256sum --check ./*.sha256
"${ordinary_user[@]}" /usr/bin/python3 -B test_installer.py -v
as_root /usr/bin/python3 -B test_system_packages.py -v
