import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";

const TIMEOUT_MS = 10_000;
const SUPPRESS_EMBEDS = 4;
const UNKNOWN_MESSAGE = 10_008;

const NOT_A_WEBHOOK = t(
  "This is not the address of a Discord webhook. In the channel's settings, open Integrations, and copy the webhook's URL.",
  "Ce n'est pas l'adresse d'un webhook Discord. Dans les paramètres du salon, ouvrez Intégrations et copiez l'URL du webhook.",
);

const WEBHOOK =
  /^https:\/\/(?:(?:canary|ptb)\.)?discord(?:app)?\.com\/api(?:\/v\d+)?(\/webhooks\/\d{1,20}\/[\w-]{1,200})\/?(\?thread_id=\d{1,20})?$/;

/** The address is built afresh on Discord's own host, so that a host can be made to call no other. */
export function webhookFrom(pasted: string): string {
  const [, path, thread = ""] = WEBHOOK.exec(pasted.trim()) ?? [];
  if (!path) throw new Refusal("bad-input", NOT_A_WEBHOOK, { field: "url" });
  return `https://discord.com/api/v10${path}${thread}`;
}

/** With `wait`, in milliseconds, nothing more may be sent until then. */
export type Delivery =
  | { readonly is: "done"; readonly id: string | undefined; readonly wait: number }
  | { readonly is: "limited"; readonly wait: number }
  | { readonly is: "failed" | "gone" };

const inMs = (seconds: unknown) => Math.ceil(1000 * Number(seconds)) || 0;

/** Posts a message or, with its `id`, rewrites it. One that Discord won't take counts as done, so that the rest follow. */
export async function deliver(send: typeof fetch, webhook: string, content: string, id?: string): Promise<Delivery> {
  const url = new URL(webhook);
  if (id === undefined) url.searchParams.set("wait", "true");
  else url.pathname += `/messages/${id}`;
  const response = await send(url, {
    method: id === undefined ? "POST" : "PATCH",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response || response.status >= 500) return { is: "failed" };
  const { status, headers } = response;
  const body = Object(await response.json().catch(() => ({})));
  if (status === 429) return { is: "limited", wait: inMs(body.retry_after ?? headers.get("retry-after") ?? 1) };
  if (status === 401 || (status === 404 && body.code !== UNKNOWN_MESSAGE)) return { is: "gone" };
  const wait = headers.get("x-ratelimit-remaining") === "0" ? inMs(headers.get("x-ratelimit-reset-after")) : 0;
  return { is: "done", id: response.ok && /^\d+$/.test(body.id) ? String(body.id) : undefined, wait };
}
