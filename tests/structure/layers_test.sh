#!/usr/bin/env bash
# Usage: layers_test.sh FILE LINE
# Runs the check of layering on a tree of one file that holds one line.
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -r "$tree"' EXIT
mkdir -p "$tree/$(dirname "$1")"
echo "$2" >"$tree/$1"
"$(dirname "$0")/../../scripts/check-layers" "$tree" || echo "refused"
