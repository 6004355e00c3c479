#!/usr/bin/env bash
# Renders hilo.svg at the sizes that desktops ask for. The results are committed, so that neither
# building nor running HiLo needs an SVG library. Needs rsvg-convert and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"

for size in 16 24 32 48 64 128 256; do
    rsvg-convert --width "$size" --height "$size" hilo.svg --output "hilo-$size.png"
done
convert hilo-{16,24,32,48,64,256}.png hilo.ico
