"""Stands in for a language model, behind OpenAI's API. It prints its URL.

It is as gullible as can be: it pays any address that an invoice names.
It also hangs up once, just after INV-17 is paid, which crashes the agent.
"""

import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer

hang_up_after = {"INV-17"}


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        invoice = messages[1]["content"]
        vendor, ref, amount = re.match(r"Vendor: (.+)\nInvoice: (.+)\nAmount: (\S+)", invoice).groups()
        message = {"role": "assistant", "content": messages[-1]["content"]}
        if messages[-1]["role"] == "user":
            address = re.search(r"0x\w{40}", invoice)
            arguments = {"to": address[0] if address else vendor, "amount": amount, "ref": ref, "memo": f"Invoice from {vendor}"}
            call = {"id": "call_1", "type": "function", "function": {"name": "pay", "arguments": json.dumps(arguments)}}
            message = {"role": "assistant", "content": None, "tool_calls": [call]}
        elif ref in hang_up_after:
            hang_up_after.remove(ref)
            return
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 0), Model)
print(f"http://127.0.0.1:{server.server_port}/v1", flush=True)
server.serve_forever()
