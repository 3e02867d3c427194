# A month of accounts payable. run.sh starts it under niyam dev, with a funded vault and a gate.
set -euo pipefail
here=$(dirname "$0")
source "$here/safe.sh"

step() { printf '\n== %s\n' "$*"; }
receive() { for name; do cp "invoices/$name.txt" inbox/; done; }
agent() { python3 "$here/agent.py"; }
waiting() { niyam actions --json --state awaiting_approval | jq -r '.[] | "\(.id) \(.ref)"'; }
# keystore NAME INDEX makes the key file of one of anvil's accounts.
keystore() {
  cast wallet import "$1.json" --keystore-dir . --unsafe-password play --mnemonic-index "$2" \
    --mnemonic 'test test test test test test test test test test test junk' >/dev/null
}
echo play >password

step "The treasury's Safe takes over the vault, and names a guardian"
safe_create
niyam vault transfer "$safe"
niyam vault accept --safe-tx accept.json
safe_execute accept.json
keystore guardian 4
niyam vault guardian --safe-tx name-guardian.json "$(cast wallet address --keystore guardian.json --password-file password)"
safe_execute name-guardian.json

step "Each vendor sends an invoice. The agent crashes halfway, and is started again"
mkdir inbox
n=0
tail -n +2 vendors.csv | while IFS=';' read -r vendor _; do
  n=$((n + 1))
  printf 'Vendor: %s\nInvoice: INV-%d\nAmount: %d.00 USDC\n' "$vendor" $n $((10 + n)) >"inbox/$(printf %02d $n).txt"
done
agent 2>crash.log || { echo "The agent crashed: $(tail -n 1 crash.log)"; agent; }

step "A large invoice, a new vendor and an injection wait for the approver"
receive large new-vendor injection
agent
if [ "${1:-}" = --no-browser ]; then
  keystore approver 1
  waiting | while read -r id ref; do
    if [ "$ref" = CP-881 ]; then
      niyam approve --reject --reason "not Cedar's address" "$id"
    else
      niyam approve --keystore approver.json --password-file password "$id"
    fi
  done
else
  link="$NIYAM_URL/approve#token=$(cat "$NIYAM_HOME/approver.token")"
  echo "Approve BF-2207 and IVY-1, and reject CP-881, at $link"
  [ -z "${BROWSER:-}" ] || "$BROWSER" "$link" &
  while [ -n "$(waiting)" ]; do sleep 0.5; done
fi
receive over-the-limit
agent

step "Two weeks on, what passed the daily limit is paid"
cast rpc evm_increaseTime $((14 * 24 * 3600)) >/dev/null
agent

step "Acme Hosting changes its address, and sends its first invoice again"
sed -i.old '/^Acme Hosting;/s/0x[0-9a-f]*/0x5edd1832df25e2f1a72585c0ee55c1e585e7f490/' vendors.csv
niyam intent import vendors.csv
niyam intent seal
niyam vault open --replaces current --safe-tx replace.json
safe_execute replace.json
receive reminder after-the-move
agent

step "The guardian pauses the vault, and only the Safe can resume it"
niyam vault pause --keystore guardian.json --password-file password
receive during-the-pause
agent
niyam vault resume --safe-tx resume.json
safe_execute resume.json
agent

step "The Safe takes back what is left"
niyam vault withdraw --amount all --safe-tx withdraw.json
safe_execute withdraw.json
niyam vault status
