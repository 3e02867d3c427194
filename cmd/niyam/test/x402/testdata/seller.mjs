// The official x402 seller and facilitator. It prints the seller's URL.
// It takes a dev chain's NIYAM_RPC, the token NIYAM_ASSET, a PAYEE, and a FACILITATOR_KEY that has gas.
import express from "express";
import { sell } from "../../../../../examples/coding-agent/paywall.mjs";

const app = express()
  .post("/echo", express.text({ type: "*/*" }), ({ body }, reply) => reply.send(body))
  .use((_, reply) => reply.send("sunny\n"));
const prices = {
  "GET /weather": { amount: "10000" },
  "POST /echo": { amount: "10000" },
  "GET /report": { amount: "2000000" },
  "GET /wrong-domain": { amount: "10000", domain: "Another Coin" },
};
console.log(await sell(app, { payTo: process.env.PAYEE, gasKey: process.env.FACILITATOR_KEY, prices }));
