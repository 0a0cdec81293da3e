import { linkTo } from "../../live/link.ts";
import { received, type SentRefusal } from "../../live/refusals.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";

export const NO_HOST = t(
  "The host doesn't answer. Check that it is running, and that this device is on its network.",
  "L'hôte ne répond pas. Vérifiez qu'il est lancé, et que cet appareil est sur son réseau.",
);

/** The app is served by its host, perhaps under a proxy's sub-path. */
const base = () => new URL(".", location.href).href;

export const linkHere = (secret: string): string => linkTo(base(), secret);

/** With a `body`, it posts. The secret goes in a header, which no log keeps. It rejects with a refusal. */
export async function askHost(secret: string, path: string, body?: Uint8Array): Promise<Response> {
  const unreachable = () => Promise.reject(new Refusal("unavailable", NO_HOST));
  const response = await fetch(base() + path, {
    headers: { Authorization: `Bearer ${encodeURIComponent(secret)}` },
    ...(body && { method: "POST", body: body as Uint8Array<ArrayBuffer> }),
  }).catch(unreachable);
  if (response.ok) return response;
  throw received((await response.json().catch(unreachable)) as SentRefusal);
}
