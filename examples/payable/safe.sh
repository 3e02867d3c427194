# Stands in for Safe's web app: a real Safe 1.4.1, which needs both of two of anvil's accounts.
signers=(0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC 0x90F79bf6EB2c4f870365E785982E1f101E93b906)
none=$(cast address-zero)

send_as() { cast send --json --unlocked --from "$@" | jq -e 'select(.status == "0x1")'; }

deploy() {
  send_as "${signers[0]}" --create "$(jq -r .bytecode "$SAFE_CONTRACTS/build/artifacts/contracts/$1")" "${@:2}" | jq -r .contractAddress
}

safe_create() {
  safe=$(deploy proxies/SafeProxy.sol/SafeProxy.json 'constructor(address)' "$(deploy Safe.sol/Safe.json)")
  send_as "${signers[0]}" "$safe" 'setup(address[],uint256,address,bytes,address,address,uint256,address)' \
    "[${signers[0]},${signers[1]}]" 2 "$none" 0x "$none" "$none" 0 "$none" >/dev/null
}

# safe_execute FILE does what importing it in the Transaction Builder, and signing it twice, would do.
safe_execute() {
  local types=address,uint256,bytes,uint8,uint256,uint256,uint256,address,address tx hash signatures=0x signer
  read -ra tx < <(jq -r '.transactions[0] | "\(.to) \(.value) \(.data)"' "$1")
  tx+=(0 0 0 0 "$none" "$none")
  hash=$(cast call "$safe" "getTransactionHash($types,uint256)" "${tx[@]}" "$(cast call "$safe" 'nonce()')")
  for signer in "${signers[@]}"; do
    send_as "$signer" "$safe" 'approveHash(bytes32)' "$hash" >/dev/null
    signatures+=$(printf '%024d%s%064d01' 0 "${signer#0x}" 0)
  done
  send_as "${signers[0]}" "$safe" "execTransaction($types,bytes)" "${tx[@]}" "$signatures" >/dev/null
}
