// The official x402 seller and facilitator, each on a free loopback port. It prints the seller's URL.
// It takes a dev chain's NIYAM_RPC, the token NIYAM_ASSET, a PAYEE, and a FACILITATOR_KEY that has gas.
import { once } from "node:events";
import { x402Facilitator } from "@x402/core/facilitator";
import { HTTPFacilitatorClient } from "@x402/core/server";
import { toFacilitatorEvmSigner } from "@x402/evm";
import { ExactEvmScheme as FacilitatorScheme } from "@x402/evm/exact/facilitator";
import { ExactEvmScheme as SellerScheme } from "@x402/evm/exact/server";
import { paymentMiddleware, x402ResourceServer } from "@x402/express";
import express from "express";
import { createWalletClient, erc20Abi, http, publicActions } from "viem";
import { privateKeyToAccount } from "viem/accounts";

const { NIYAM_RPC, NIYAM_ASSET: asset, PAYEE: payTo, FACILITATOR_KEY } = process.env;

async function listen(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const account = privateKeyToAccount(FACILITATOR_KEY);
const wallet = createWalletClient({ account, transport: http(NIYAM_RPC), pollingInterval: 20, cacheTime: 0 }).extend(publicActions);
const network = `eip155:${await wallet.getChainId()}`;
const name = await wallet.readContract({ address: asset, abi: erc20Abi, functionName: "name" });

const signer = toFacilitatorEvmSigner({ ...wallet, address: account.address });
const facilitator = new x402Facilitator().register(network, new FacilitatorScheme(signer));
const facilitatorURL = await listen(
  express()
    .use(express.json())
    .get("/supported", (_, reply) => reply.json(facilitator.getSupported()))
    .post("/verify", async ({ body }, reply) => reply.json(await facilitator.verify(body.paymentPayload, body.paymentRequirements)))
    .post("/settle", async ({ body }, reply) => reply.json(await facilitator.settle(body.paymentPayload, body.paymentRequirements))),
);

// The URL must always be given: the default is a public host.
const server = new x402ResourceServer(new HTTPFacilitatorClient({ url: facilitatorURL })).register(network, new SellerScheme());
const priced = (amount, domain = name) => ({
  accepts: { scheme: "exact", network, payTo, price: { asset, amount, extra: { name: domain, version: "2" } } },
});
const routes = {
  "GET /weather": priced("10000"),
  "POST /echo": priced("10000"),
  "GET /report": priced("2000000"),
  "GET /wrong-domain": priced("10000", "Another Coin"),
};
const seller = express()
  .use(paymentMiddleware(routes, server))
  .post("/echo", express.text({ type: "*/*" }), ({ body }, reply) => reply.send(body))
  .use((_, reply) => reply.send("sunny\n"));
console.log(await listen(seller));
