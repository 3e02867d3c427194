#!/usr/bin/env bash
# What your CI runs: the unit tests, and then the shop against a real vault, gate and proofs on anvil.
set -euo pipefail

forge test

anvil --port 0 >anvil.log &
trap "kill $!" EXIT
until node=$(grep -so '127.0.0.1:[0-9]*' anvil.log); do kill -0 $! && sleep 0.1 || exit; done
niyam dev --rpc "http://$node" --batch-sizes 1 -- bash integration.sh
