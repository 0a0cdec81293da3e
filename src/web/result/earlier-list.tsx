import "./result.css";
import { Copy } from "lucide-react";
import { type Lang, t } from "../../text/language.ts";
import { useLang } from "../app/language.ts";
import { listingOf } from "../rules/listing.ts";
import { IconButton } from "../ui/button.tsx";
import { copy } from "../ui/copy.ts";
import { hueStyle } from "../ui/page.tsx";
import type { EarlierResult } from "./earlier.ts";

export const COPY_AS_TEXT = t("Copy as text", "Copier le texte");

function when(time: number, lang: Lang): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(lang === "en" ? "en-GB" : lang, {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}

export function EarlierList({ results }: { results: readonly EarlierResult[] }) {
  const lang = useLang();
  return (
    <ol className="earlier">
      {results.map(({ id, rule, href, time, headline, text }) => (
        <li key={id} style={hueStyle(listingOf(rule)?.game.hue)}>
          <a href={href}>
            <span className="hint">
              <b>{listingOf(rule)?.title[lang]}</b> · {when(time, lang)}
            </span>
            {headline[lang]}
          </a>
          <IconButton icon={Copy} label={COPY_AS_TEXT[lang]} onPress={() => copy(text[lang])} />
        </li>
      ))}
    </ol>
  );
}
