// The sub-agent. It has 5 USDC, and asks for three searches at 2 USDC each.
import { connect } from "./client.mjs";

const gate = await connect("helper");
for (const topic of ["lexers", "grammars", "linters"]) {
  await gate.call("fetch", { url: `${process.argv[2]}/search?q=${topic}` });
}
await gate.close();
