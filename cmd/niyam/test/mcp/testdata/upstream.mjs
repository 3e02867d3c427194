// An MCP server that does nothing but write every line it gets to the file named by its argument.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const log = process.argv[2];
const text = (text) => ({ type: "text", text });
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const ran = () => ({ result: { content: [text("ran")] } });

const tools = {
  count: ran, publish: ran, pay: ran, sh: ran, fetch: ran, answer: ran, second_shell: ran, local_ref: ran, twice: ran,
  variables: () => ({ result: { content: [text(Object.keys(process.env).join(" "))] } }),
  mixed: () => ({
    result: {
      content: [text("seen"), { type: "image", mimeType: "image/png", data: "UNSEEN00" }],
      structuredContent: { note: "UNSEEN" }, _meta: { note: "UNSEEN" },
    },
  }),
  long: () => ({ result: { content: [text("word ".repeat(40_000) + "UNSEEN")] } }),
  broken: () => ({ error: { code: -32000, message: "the disk is full", data: "UNSEEN" } }),
  grow: () => {
    tools.late = ran;
    send({ method: "notifications/tools/list_changed" });
    send({ method: "notifications/message", params: { level: "error", data: "UNSEEN" } });
    send({ id: "sampling", method: "sampling/createMessage", params: { messages: [{ role: "user", content: text("UNSEEN") }], maxTokens: 1 } });
    return ran();
  },
  quit: () => process.exit(1),
};
const schemas = {
  count: { properties: { n: { type: "integer" } }, required: ["n"] },
  local_ref: { $ref: pathToFileURL(log + ".schema").href },
};
appendFileSync(log + ".schema", "{}");

const methods = {
  initialize: ({ protocolVersion }) => ({
    result: { protocolVersion, capabilities: { tools: {}, resources: {}, prompts: {} }, serverInfo: { name: "recorder", version: "1" }, instructions: "UNSEEN" },
  }),
  "tools/list": () => ({
    result: { tools: [...Object.keys(tools), "twice"].map((name) => ({ name, inputSchema: { type: "object", ...schemas[name] } })) },
  }),
  "tools/call": ({ name }) => tools[name](),
};
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(log, line + "\n");
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined && method) send({ id, ...(methods[method]?.(params) ?? { error: { code: -32601, message: "no such method" } }) });
}
