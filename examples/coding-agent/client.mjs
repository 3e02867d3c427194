// The official MCP client, in front of niyam mcp.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

// A server gets few of its client's variables unless they are named.
const { NIYAM_URL, NIYAM_TOKEN_FILE, NIYAM_SEALED, NIYAM_HOME } = process.env;

export async function connect(who, ...args) {
  const client = new Client({ name: who, version: "1" });
  const env = { NIYAM_URL, NIYAM_TOKEN_FILE, NIYAM_SEALED, NIYAM_HOME };
  await client.connect(new StdioClientTransport({ command: "niyam", args: ["mcp", ...args], env }));
  console.log(`${who} has: ${(await client.listTools()).tools.map((tool) => tool.name).join(", ")}`);
  return {
    close: () => client.close(),
    async call(name, args) {
      const result = await client.callTool({ name, arguments: args });
      // A delegation's result holds the new token, so only its message is shown.
      const text = result.structuredContent?.message ?? result.content[0].text;
      console.log(`${who} ${name}: ${result.isError ? "error" : "ok"}: ${text.trim().replace(/\s+/g, " ")}`);
      return result.structuredContent;
    },
  };
}
