#!/usr/bin/env bash
# Follows docs/sepolia.md on an anvil that has Sepolia's chain id: rehearse.sh RPC_URL [FLAGS OF niyam deploy]
set -euo pipefail
export ETH_RPC_URL=${1:?give the URL of anvil}
shift
project=$PWD usdc=0x1c7D4B196Cb0C7B01d743Fbc6116a902379C7238
field() { grep -o "\"$1\":\"[^\"]*" | cut -d '"' -f 4; } # as jq -r .$1

# What Sepolia has and anvil lacks: a faucet, and Circle's USDC.
faucet() { cast rpc anvil_setBalance "$1" 0xde0b6b3a7640000 >/dev/null; }
cast rpc anvil_setCode $usdc "$(forge inspect TestUSDC deployedBytecode)" >/dev/null
cast rpc anvil_setStorageAt $usdc 0x4 "$(cast format-bytes32-string USDC | sed 's/00$/08/')" >/dev/null # its symbol

# Each run starts anew, but for the ceremony.
rm -rf rehearsal && mkdir rehearsal && cd rehearsal
export NIYAM_HOME=$PWD/home NIYAM_PASSWORD_FILE=$PWD/password
echo "play money only" >password
CAST_PASSWORD=$(cat password) cast wallet new . owner.json
owner=(--keystore "$PWD/owner.json" --password-file "$PWD/password")
faucet "$(cast wallet address "${owner[@]}")"

relayer=$(niyam init --json --rpc "$ETH_RPC_URL" | field relayer)
faucet "$relayer"
niyam model ceremony --ceremony ../setup --batch-sizes 1
vault=$(niyam deploy --json --ceremony ../setup --batch-sizes 1 "${owner[@]}" --source "$project/lib/niyam" "$@" | field vault)
cast send "${owner[@]}" $usdc 'mint(address,uint256)' "$vault" 200000000 >/dev/null

shop=$(cd "$project" && forge create --broadcast "${owner[@]}" src/Shop.sol:Shop --constructor-args "$vault" $usdc | sed -n 's/^Deployed to: //p')
sed "s/SHOP_ADDRESS/$shop/" "$project/intent.template.json" >intent.json
niyam intent seal
niyam vault open "${owner[@]}"

niyam serve --listen 127.0.0.1:0 2>gate.log &
trap "kill $!; wait" EXIT
until url=$(grep -so 'http://127.0.0.1:[0-9]*' gate.log); do kill -0 $! && sleep 0.1 || exit; done
niyam call --url "$url" --to shop --function 'order(uint256,uint256)' --arg 7 --arg 30000000 --amount 50 --ref PO-1

niyam audit --rpc "$ETH_RPC_URL" --vault "$vault" --html audit.html
