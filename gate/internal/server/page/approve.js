// All that comes from the gate is set with textContent: memos and arguments are an agent's words.

const REFRESH_MS = 3000;
const notice = document.getElementById("notice");
const login = document.getElementById("login");
const cards = new Map(); // by action id

// A token in the link's fragment never reaches a server's log. It moves out of the address bar at once.
function takeTokenFromLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    sessionStorage.setItem("token", token);
    history.replaceState(null, "", location.pathname);
  }
}

async function gate(path, body) {
  const response = await fetch(`v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${sessionStorage.getItem("token")}` },
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(reply.error), { status: response.status });
  return reply;
}

function say(element, text, isError = false) {
  element.textContent = text;
  element.classList.toggle("error", isError);
}

// Invisible and direction-changing characters are spelled out, so that text cannot hide or reorder.
function visible(text) {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (c) => `\\u{${c.codePointAt(0).toString(16)}}`);
}

function describe({ action, session, typed_data, warning }) {
  const user = action.details.user ? ` for ${action.details.user}` : "";
  return {
    summary: action.summary,
    why: action.message,
    flags: action.labels.length ? `The Judge flagged this: ${action.labels.join(", ")}.` : "",
    stranger: action.to && !action.payee ? "This address is in none of the intent's lists. Confirm it by another channel." : "",
    warning,
    obstacle: session.status === "open" ? "" : `It cannot be approved now: ${session.status}.`,
    payee: action.payee && `${action.payee} (in the intent's lists)`,
    to: action.to,
    ref: action.ref,
    memo: action.memo,
    arguments: action.tool === "pay" ? "" : action.details.arguments,
    agent: action.agent + user,
    left: `${session.left.per_day} of ${session.limits.per_day} ${session.asset.symbol}`,
    deadline: new Date(action.deadline).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" }),
    purpose: session.purpose,
    vault: `${session.vault} on chain ${session.chain_id}`,
    units: action.amount && typed_data.message.amount,
    hash: action.action_hash,
  };
}

async function sign({ session, typed_data }) {
  const wallet = window.ethereum;
  if (!wallet) throw new Error("No browser wallet was found. Install one, or use niyam approve.");
  const accounts = await wallet.request({ method: "eth_requestAccounts" });
  const account = accounts.find((a) => a.toLowerCase() === session.approver.toLowerCase());
  if (!account) throw new Error(`Switch the wallet to the approver's account, ${session.approver}. If that is a Safe, use niyam approve --safe-tx.`);
  // A gate with no chain has chain id 0.
  if (session.chain_id && Number(await wallet.request({ method: "eth_chainId" })) !== session.chain_id) {
    await wallet.request({ method: "wallet_switchEthereumChain", params: [{ chainId: `0x${session.chain_id.toString(16)}` }] });
  }
  return wallet.request({ method: "eth_signTypedData_v4", params: [account, JSON.stringify(typed_data)] });
}

class Card {
  constructor(id) {
    this.id = id;
    this.element = document.getElementById("request").content.firstElementChild.cloneNode(true);
    this.element.id = id;
    this.outcome = this.element.querySelector(".outcome");
    const reason = this.element.querySelector(".reason");
    this.element.querySelector(".approve").onclick = () => this.answer(() => this.consent());
    this.element.querySelector(".reject").onclick = () => this.answer(() => ({ reject: true, reason: reason.value.trim() }));
  }

  show(request) {
    this.request = request;
    for (const [name, text] of Object.entries(describe(request))) {
      const field = this.element.querySelector(`[data-field=${name}]`);
      const shown = visible(text || "");
      if (field.textContent !== shown) field.textContent = shown; // or a refresh would undo a selection
      if (field.tagName === "DD") field.parentElement.hidden = !text;
    }
  }

  // The same invoice may have been paid elsewhere since this card was drawn.
  async consent() {
    const seen = this.request.warning;
    this.show(await gate(`actions/${this.id}/consent`));
    if (this.request.warning && !seen) throw new Error("There is a new warning above. Read it before you approve.");
    return { signature: await sign(this.request) };
  }

  // An answered card stays where it is, so that the next one never slides under the pointer.
  showProgress(action) {
    this.finished = !["awaiting_approval", "queued", "submitted"].includes(action.state);
    if (action.state === "awaiting_approval") return;
    const footer = this.element.querySelector("footer");
    footer.style.visibility = "hidden";
    this.element.dataset.state = action.state;
    say(this.outcome, action.message, ["failed", "expired"].includes(action.state));
    if (/^https?:/.test(action.explorer_url ?? "")) {
      this.outcome.append(" ", Object.assign(document.createElement("a"), { href: action.explorer_url, rel: "noreferrer", textContent: "View it" }));
    }
  }

  async answer(makeAnswer) {
    const buttons = this.element.querySelectorAll("button");
    buttons.forEach((button) => (button.disabled = true));
    say(this.outcome, "");
    try {
      this.showProgress(await gate(`actions/${this.id}/consent?wait=3s`, await makeAnswer()));
    } catch (error) {
      say(this.outcome, error.message, true);
    }
    buttons.forEach((button) => (button.disabled = false));
  }
}

async function waitingActions() {
  const actions = [];
  for (let page = { next: 0, more: true }; page.more; ) {
    page = await gate(`actions?state=awaiting_approval&after=${page.next}`);
    actions.push(...page.actions);
  }
  return actions;
}

async function refresh() {
  const waiting = await waitingActions();
  const sessions = new Map(); // by agent, fetched once in a refresh
  for (const action of waiting) {
    let card = cards.get(action.id);
    if (card) {
      if (!sessions.has(action.agent)) sessions.set(action.agent, await gate(`session?agent=${encodeURIComponent(action.agent)}`));
      const session = sessions.get(action.agent);
      if (session.intent_hash === action.intent_hash) card.show({ ...card.request, session });
    } else {
      card = new Card(action.id);
      card.show(await gate(`actions/${action.id}/consent`));
      cards.set(action.id, card);
      document.getElementById("requests").append(card.element);
    }
  }
  for (const card of cards.values()) {
    if (!card.finished && !waiting.some((action) => action.id === card.id)) card.showProgress(await gate(`actions/${card.id}`));
  }
  document.title = `${waiting.length ? `(${waiting.length}) ` : ""}Approvals · Niyam`;
  say(notice, waiting.length ? `${waiting.length} waiting for you.` : "Nothing is waiting for you.");
}

let watching = false;

async function watch() {
  if (watching) return;
  watching = login.hidden = true;
  while (sessionStorage.getItem("token")) {
    try {
      await refresh();
    } catch (error) {
      say(notice, error.status ? error.message : "The gate does not answer.", true);
      if (error.status === 401 || error.status === 403) {
        sessionStorage.removeItem("token");
        break;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
  }
  watching = login.hidden = false;
}

login.onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", document.getElementById("token").value.trim());
  login.reset();
  watch();
};

// A link opened in a tab that already shows this page does not load it again.
window.onhashchange = () => {
  takeTokenFromLink();
  watch();
};
window.onhashchange();
