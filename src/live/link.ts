import { t } from "../text/language.ts";
import { Refusal } from "../text/refusal.ts";

const NOT_A_LINK = t(
  "This is not the link of a live table; copy it whole, with what follows its #.",
  "Ce n'est pas le lien d'une table en direct ; copiez-le en entier, avec ce qui suit le #.",
);

/** The secret is in the fragment, which a browser sends to no server, proxy or log. */
export const linkTo = (base: string, secret: string, page: "live" | "host" = "live"): string =>
  `${base}#/${page}/${secret}`;

declare const URL: new (address?: string) => unknown;

/** `URL.canParse` is too recent for some phones. */
function isAddress(origin: string | undefined): boolean {
  try {
    return Boolean(new URL(origin));
  } catch {
    return false;
  }
}

/** `base` is the app's address, with its final slash. */
export function readLink(link: unknown): { base: string; secret: string } {
  const [, origin, folder = "/", secret] =
    /^(https?:\/\/[^/?#\s]+)(\/(?:[^?#\s]*\/)?)?[^#\s]*#\/(?:live|host)\/([\w-]+)/.exec(String(link).trim()) ?? [];
  if (!secret || !isAddress(origin)) throw new Refusal("bad-input", NOT_A_LINK, { field: "link" });
  return { base: origin + folder, secret };
}
