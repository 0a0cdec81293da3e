import { isLang, type Lang } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";

const unknownLanguage = phrase("--lang takes en or fr, not {given}.", "--lang attend en ou fr, et non {given}.");

/** `fr_CA.UTF-8` is `fr`. */
const languageIn = (locale: string) => locale.toLowerCase().split(/[-_.@]/)[0];

export function localeLanguage({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Lang {
  // Windows sets none of these, and Intl is too slow to start to be asked first.
  const system = () => (process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : "");
  return languageIn(LC_ALL || LC_MESSAGES || LANG || system()) === "fr" ? "fr" : "en";
}

/** Takes `--lang` out of a command line ahead of all else, since any refusal needs a language. */
export function takeLanguage(typed: readonly string[]): { lang: Lang | undefined; args: readonly string[] } {
  const place = typed.findIndex((word) => word === "--" || /^--lang(=|$)/.test(word));
  const flag = typed[place];
  if (flag === undefined || flag === "--") return { lang: undefined, args: typed };
  const inline = flag.includes("=");
  const given = inline ? flag.slice("--lang=".length) : (typed[place + 1] ?? "");
  const lang = languageIn(given);
  if (!isLang(lang)) throw new Refusal("bad-request", unknownLanguage({ given: quote(given) }), { field: "lang" });
  const rest = takeLanguage(typed.toSpliced(place, inline ? 1 : 2));
  return { lang: rest.lang ?? lang, args: rest.args };
}
