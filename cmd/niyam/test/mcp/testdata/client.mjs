// The official TypeScript client, driven by lines of JSON: {method, params} in, {result} or {error} out.
//   client.mjs stdio COMMAND...  |  client.mjs http URL BEARER_FILE
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [kind, target, ...rest] = process.argv.slice(2);
const transport =
  kind === "stdio"
    ? new StdioClientTransport({ command: target, args: rest, env: process.env })
    : new StreamableHTTPClientTransport(new URL(target), {
        requestInit: { headers: { Authorization: `Bearer ${readFileSync(rest[0], "utf8").trim()}` } },
      });
const patience = { timeout: 300_000 };
const client = new Client({ name: "test", version: "1" });
await client.connect(transport, patience);

const methods = {
  list: async () => (await client.listTools()).tools.map((tool) => tool.name),
  calls: (calls) => Promise.all(calls.map((call) => client.callTool(call, undefined, patience))),
};
for await (const line of createInterface({ input: process.stdin })) {
  const { method, params } = JSON.parse(line);
  console.log(JSON.stringify(await methods[method](params).then((result) => ({ result }), (error) => ({ error: error.message }))));
}
await client.close();
