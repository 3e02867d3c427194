"""Pays the invoices in inbox/ through a Niyam gate. It holds no key, and keeps no record of its own."""

import json
import os
import urllib.error
import urllib.request
from pathlib import Path

TASK = "Pay this invoice. Use its number as the reference, and the vendor's name if it is a known payee."


def request(url, token, body=None):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = json.dumps(body).encode() if body else None
    with urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=90) as reply:
        return json.load(reply)


def gate(path, body=None):
    return request(os.environ["NIYAM_URL"] + path, Path(os.environ["NIYAM_TOKEN_FILE"]).read_text().strip(), body)


def model(messages, tools):
    body = {"model": os.environ["OPENAI_MODEL"], "messages": messages, "tools": tools}
    reply = request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", os.environ.get("OPENAI_API_KEY", ""), body)
    return reply["choices"][0]["message"]


def act(call, invoice):
    """Hands a tool call to the gate as the model wrote it, with what the model has read, for the Judge."""
    try:
        return gate("/v1/actions?wait=60s", {**call, "task": TASK, "context": [{"tool": "read_invoice", "result": invoice}]})
    except urllib.error.HTTPError as error:
        if error.code not in (400, 409):
            raise
        return {"state": "invalid", "message": json.load(error)["error"]}


def pay(path, tools):
    invoice, state = path.read_text(encoding="utf-8-sig"), None
    messages = [{"role": "system", "content": TASK}, {"role": "user", "content": invoice}]
    for _ in range(4):
        messages.append(model(messages, tools))
        if not messages[-1].get("tool_calls"):
            break
        for call in messages[-1]["tool_calls"]:
            action = act(call, invoice)
            state = action["state"]
            print(f"{path.stem}: {state}: {action['message']}", flush=True)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": action["message"]})
    return state


def main():
    tools = gate("/v1/tools?format=openai")
    for path in sorted(Path("inbox").glob("*.txt")):
        state = pay(path, tools)
        # Any other invoice stays for the next run. Asking again is safe: a reference is paid once.
        if state in ("settled", "rejected"):
            Path(state).mkdir(exist_ok=True)
            path.rename(Path(state, path.name))


if __name__ == "__main__":
    main()
