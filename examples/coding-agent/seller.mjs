// A search API at 2 USDC a call. It prints its URL, and when its input ends, what it holds on chain.
import { text } from "node:stream/consumers";
import express from "express";
import { createPublicClient, erc20Abi, formatUnits, http, keccak256, toBytes } from "viem";
import { sell } from "./paywall.mjs";

const { NIYAM_RPC, NIYAM_ASSET } = process.env;
const payTo = "0x1000000000000000000000000000000000000402";
const gasKey = keccak256(toBytes("niyam dev faucet")); // it holds the play ETH of niyam dev's chain

const app = express().get("/search", (_, reply) => reply.json({ hits: 3 }));
console.log(await sell(app, { payTo, gasKey, prices: { "GET /search": { amount: "2000000" } } }));

await text(process.stdin);
const chain = createPublicClient({ transport: http(NIYAM_RPC) });
const held = await chain.readContract({ address: NIYAM_ASSET, abi: erc20Abi, functionName: "balanceOf", args: [payTo] });
console.error(`The seller holds ${formatUnits(held, 6)} USDC.`);
process.exit();
