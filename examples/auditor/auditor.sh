#!/usr/bin/env bash
# The auditor's side: auditor.sh RPC_URL VAULT RECORDS
set -euo pipefail
export NIYAM_RPC=$1 NIYAM_VAULT=$2
records=$3

echo "== From the chain alone"
niyam audit --csv chain.csv

echo "== With March's records"
niyam audit --month 2030-03 --records "$records" --csv march.csv --html march.html

echo "== Had the company reworded a memo"
sed 's/Two new servers/Office supplies/' "$records" >reworded.json
niyam audit --month 2030-03 --records reworded.json || echo "exit $?"
