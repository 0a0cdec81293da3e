import { formatValue } from "../../../engine/display.ts";
import type { Preview } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";

const words = {
  supplied: t("From the scene", "Fourni par la scène"),
  measured: t("measured", "mesuré"),
  drawn: t("On the map", "Sur la carte"),
};

/** Each input that the scene supplies, with where it comes from. What was measured comes first. */
export function Supplied({ preview: { fields, values, origins } }: { preview: Preview }) {
  const [say, lang] = [useSay(), useLang()];
  const rows = Object.entries(fields)
    .flatMap(([name, field]) => {
      const origin = origins[name];
      return origin && (origin.measured || values[name] !== field.fallback) ? { name, field, origin } : [];
    })
    .sort((first, second) => Number(second.origin.measured) - Number(first.origin.measured));
  if (rows.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">{say(words.supplied)}</h3>
      <dl className="facts supplied">
        {rows.map(({ name, field, origin }) => (
          <div key={name} data-field={name}>
            <dt>
              {say(field.label)} {origin.measured && <span className="count">{say(words.measured)}</span>}
              <small>{say(origin.text)}</small>
            </dt>
            <dd>{formatValue(field.shape, values[name], lang)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The marks in words, with who lies in each or in its way: a map has no room for all of that. */
export function Drawn({ preview: { marks } }: { preview: Preview }) {
  const say = useSay();
  const lines = new Map<string, string[]>();
  for (const { label, touches = [] } of marks) lines.set(say(label), [...(lines.get(say(label)) ?? []), ...touches]);
  if (lines.size === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">{say(words.drawn)}</h3>
      <dl className="facts marked">
        {[...lines].map(([label, names]) => (
          <div key={label}>
            <dt>{capitalised(label)}</dt>
            <dd>{[...new Set(names)].join(", ")}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
