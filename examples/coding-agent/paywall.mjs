// The official x402 middleware and facilitator, on a dev chain and free loopback ports.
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

const { NIYAM_RPC, NIYAM_ASSET: asset } = process.env;

async function listen(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

// sell puts an app behind a paywall, and returns its URL. gasKey is the facilitator's.
// prices maps a route to its amount in base units and, if that is not the token's name, its EIP-712 domain.
export async function sell(app, { payTo, gasKey, prices }) {
  const account = privateKeyToAccount(gasKey);
  const wallet = createWalletClient({ account, transport: http(NIYAM_RPC), pollingInterval: 20, cacheTime: 0 }).extend(publicActions);
  const network = `eip155:${await wallet.getChainId()}`;
  const name = await wallet.readContract({ address: asset, abi: erc20Abi, functionName: "name" });

  const signer = toFacilitatorEvmSigner({ ...wallet, address: account.address });
  const facilitator = new x402Facilitator().register(network, new FacilitatorScheme(signer));
  const url = await listen(
    express()
      .use(express.json())
      .get("/supported", (_, reply) => reply.json(facilitator.getSupported()))
      .post("/verify", async ({ body }, reply) => reply.json(await facilitator.verify(body.paymentPayload, body.paymentRequirements)))
      .post("/settle", async ({ body }, reply) => reply.json(await facilitator.settle(body.paymentPayload, body.paymentRequirements))),
  );

  // The URL must always be given: the default is a public host.
  const server = new x402ResourceServer(new HTTPFacilitatorClient({ url })).register(network, new SellerScheme());
  const routes = Object.entries(prices).map(([route, { amount, domain = name }]) => [
    route,
    { accepts: { scheme: "exact", network, payTo, price: { asset, amount, extra: { name: domain, version: "2" } } } },
  ]);
  return listen(express().use(paymentMiddleware(Object.fromEntries(routes), server)).use(app));
}
