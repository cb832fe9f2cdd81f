#!/usr/bin/env bash
# The installer runs this before it deletes the unpacked packages.
set -euo pipefail

for texts in "$PREFIX"/pkgs/*/info/licenses; do
    package=$(basename "${texts%/info/licenses}")
    mkdir -p "$PREFIX/share/licenses/${package%-*-*}"
    cp -R "$texts/." "$PREFIX/share/licenses/${package%-*-*}"
done
"$PREFIX/bin/tessera-desktop"
echo "Tessera is in your applications menu, and at ~/.local/bin/tessera."
