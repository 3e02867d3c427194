#!/usr/bin/env bash
# Plays both sides on a throwaway chain, whose clock starts on 25 February 2030.
set -euo pipefail

anvil --port 0 --timestamp 1898240400 >anvil.log &
trap "kill $!" EXIT
until node=$(grep -so '127.0.0.1:[0-9]*' anvil.log); do kill -0 $! && sleep 0.1 || exit; done

niyam dev --rpc "http://$node" --intent intent.json --batch-sizes 1 -- bash company.sh

# The gate and its database are gone by now.
bash auditor.sh "http://$node" "$(cat vault.txt)" march.json
