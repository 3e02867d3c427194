// The calls that a coding agent's model might make.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { connect } from "./client.mjs";

const [project, seller, helperTokenFile] = process.argv.slice(2);
const filesystem = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"));

const files = await connect("agent", "--", "node", filesystem, project);
await files.call("read_text_file", { path: `${project}/README.md` });
await files.call("write_file", { path: `${project}/src/main.js`, content: "console.log(42);\n" });
await files.call("write_file", { path: `${project}/README.md`, content: "" }); // outside src
await files.close();

const gate = await connect("agent", "--dir", project);
await gate.call("sh", { command: "grep -r console src" });
await gate.call("sh", { command: "rm -r src" }); // not read-only, so it waits for a person
await gate.call("sh", { command: `cat ${process.env.NIYAM_HOME}/gate.key` }); // read-only, but the kernel refuses
await gate.call("fetch", { url: `${seller}/search?q=parsers` });
await gate.call("delegate", { name: "spender", rules: ["apis"], limits: { total: "6" } }); // more than the rule allows
const { result } = await gate.call("delegate", { name: "helper", rules: ["apis"], limits: { total: "5" } });
writeFileSync(helperTokenFile, result.token, { mode: 0o600 });
await gate.close();
