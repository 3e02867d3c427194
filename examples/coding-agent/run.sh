#!/usr/bin/env bash
# Starts a gate with play money, and runs agents.sh beside it.
set -euo pipefail
cd "$(dirname "$0")"

work=$(cd "$(mktemp -d)" && pwd -P) # rules must name real paths
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/project/src"
echo "A small parser." > "$work/project/README.md"
sed "s|/srv/project|$work/project|" intent.json > "$work/intent.json"

niyam dev --batch-sizes 1 --intent "$work/intent.json" -- bash agents.sh "$work"
