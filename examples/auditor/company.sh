#!/usr/bin/env bash
# The company's side, inside niyam dev: payments from February to April, and the export of March.
set -euo pipefail

skip_days() { cast rpc --rpc-url "$NIYAM_RPC" anvil_mine 1 $(($1 * 86400)) >/dev/null; }
id_of() { niyam actions --ref "$1" | grep -o 'act_[0-9a-z]*'; }

niyam pay --to acme --amount 120 --ref INV-1 --memo "February hosting"

skip_days 10
niyam pay --to acme --amount 125.50 --ref INV-2 --memo "March hosting"
niyam pay --to counsel --amount 480 --ref INV-3 --memo "Advice on the merger"
niyam pay --to 0x6666666666666666666666666666666666666666 --amount 99 --ref INV-4 --memo "Listing fee" || [ $? = 3 ] # denied
niyam pay --to acme --amount 900 --ref INV-5 --memo "Two new servers" || [ $? = 4 ] # waits for a person
niyam approve "$(id_of INV-5)"

skip_days 30
niyam pay --to acme --amount 130 --ref INV-6 --memo "April hosting"

# What counsel advised on is confidential.
niyam export --month 2030-03 --except "$(id_of INV-3)" --out march.json
echo "$NIYAM_VAULT" >vault.txt

# Business goes on while the auditor works.
niyam pay --to acme --amount 15 --ref INV-7 --memo "Domain renewal"
