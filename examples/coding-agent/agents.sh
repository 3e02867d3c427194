#!/usr/bin/env bash
# Runs as the gate's user. As root it gives the agent and its helper a user each.
set -euo pipefail
work=$1
declare -A uid=([agent]=61001 [helper]=61002)

# as NAME COMMAND... runs a command with nothing but what that agent is given.
as() {
  local name=$1 become=()
  shift
  if ((EUID == 0)); then become=(setpriv --reuid "${uid[$name]}" --regid "${uid[$name]}" --clear-groups); fi
  env -i PATH="$work/bin:$PATH" HOME="$work/$name" NIYAM_URL="$NIYAM_URL" NIYAM_HOME="$NIYAM_HOME" \
    NIYAM_TOKEN_FILE="$work/$name/token" NIYAM_SEALED="$work/$name/sealed.json" "${become[@]}" "$@"
}
# give NAME FILE saves its input where only that agent can read it.
give() { as "$1" sh -c 'umask 077 && cat > "$HOME/$0"' "$2"; }
# cannot_read NAME FILE... tries as that agent, with no guard in between, to read files that exist.
cannot_read() {
  for file in "${@:2}"; do
    cat "$file" > /dev/null
    if as "$1" cat "$file" > /dev/null; then echo "The $1 can read $file." && exit 1; fi
  done
}

mkdir -m 700 "$work/agent" "$work/helper"
if ((EUID == 0)); then
  chmod 755 "$work"
  install -D "$(command -v niyam)" "$work/bin/niyam" # other users cannot reach root's own
  chown -R "${uid[agent]}" "$work/agent" "$work/project"
  chown "${uid[helper]}" "$work/helper"
  as agent node --check "$PWD/client.mjs" || { echo "Other users must be able to run node and read this folder." && exit 1; }
fi

coproc seller { node seller.mjs; }
read -r url <&"${seller[0]}"

niyam token new --role agent | give agent token
niyam token pin | give agent sealed.json
as agent node agent.mjs "$work/project" "$url" "$work/agent/helper.token"

as agent cat "$work/agent/helper.token" | give helper token
niyam token pin | give helper sealed.json
as helper node helper.mjs "$url"

if ((EUID == 0)); then
  cannot_read agent "$NIYAM_HOME"/{gate.key,approver.key,approver.token,executor.token,niyam.db}
  cannot_read helper "$NIYAM_HOME/gate.key" "$work/agent/token"
  echo "Neither the gate's keys nor another's token can be read."
else
  echo "Skipped: separate users take root. Here only the guard keeps the agents from the gate's keys."
fi

niyam vault status
exec {seller[1]}>&-
wait
