#!/usr/bin/env bash
# Runs inside niyam dev.
set -euo pipefail
export ETH_RPC_URL=$NIYAM_RPC
exits() { "${@:2}" && status=0 || status=$?; [ "$status" = "$1" ]; }
order() { niyam call --to shop --function 'order(uint256,uint256)' --arg "$1" --arg "$2" --amount 50 --ref "$3"; }

# The shop needs the vault's address and the intent needs the shop's, so the intent replaces the one that niyam dev opened.
deployer=$(cast rpc eth_accounts | cut -d '"' -f 2)
shop=$(forge create --broadcast --unlocked --from "$deployer" src/Shop.sol:Shop --constructor-args "$NIYAM_VAULT" "$NIYAM_ASSET" |
  sed -n 's/^Deployed to: //p')
sed "s/SHOP_ADDRESS/$shop/" intent.template.json >intent.json
niyam intent seal
niyam vault open --replaces "$NIYAM_INTENT_HASH"

exits 0 order 7 30000000 PO-1  # the shop takes 30 of the 50 USDC, and the rest goes back
exits 3 order 10 30000000 PO-2 # no rule allows item 10
exits 5 order 7 60000000 PO-3  # the shop asks for more than it was offered, and reverts

balance=$(cast call "$NIYAM_ASSET" 'balanceOf(address)' "$shop" | cast to-dec)
echo "The shop holds $balance base units."
[ "$balance" = 30000000 ]
