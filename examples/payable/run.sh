#!/usr/bin/env bash
# Sets the stage in a scratch folder, and plays month.sh on it.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export SAFE_CONTRACTS=${SAFE_CONTRACTS:-$here/node_modules/@safe-global/safe-contracts}
[ -d "$SAFE_CONTRACTS" ] || { echo "First, in $here: npm install --prefix . --no-save --legacy-peer-deps @safe-global/safe-contracts@1.4.1" >&2; exit 2; }
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"
cp -R "$here"/{intent.json,vendors.csv,invoices} .

# url_in FILE waits for a server to say where it listens.
url_in() {
  for _ in {1..600}; do grep -som1 '127\.0\.0\.1:[0-9/v]*' "$1" | sed 's|^|http://|' && return; sleep 0.1; done
  cat "$1" >&2
  return 1
}
if [ -z "${ANVIL_URL:-}" ]; then
  anvil --port 0 --timestamp 1893574800 >anvil.log 2>&1 & # 2 January 2030, 09:00 UTC
  ANVIL_URL=$(url_in anvil.log)
fi
python3 "$here/scripted_model.py" >model.log 2>&1 &
OPENAI_BASE_URL=$(url_in model.log)
export OPENAI_BASE_URL OPENAI_MODEL=scripted OPENAI_API_KEY=none ETH_RPC_URL=$ANVIL_URL

niyam intent import vendors.csv
niyam intent check
niyam dev --rpc "$ANVIL_URL" --intent intent.json --batch-sizes 1 -- bash "$here/month.sh" "$@"
