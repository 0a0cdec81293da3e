import { formatValue } from "../../engine/display.ts";
import { type Entry, entriesOf, entryTitle, type Scene, viewScene } from "../../scenes.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { useLang } from "../app/language.ts";
import { Working } from "../result/working.tsx";
import { Fold } from "../ui/controls.tsx";

const WORKING = t("Working", "Détail");

const labelled = phrase("{label}: {text}", "{label} : {text}");

export const resultsOf = (scene: Scene): Entry[] => entriesOf(scene).filter(({ played }) => played);

interface PartySummary {
  readonly name: string;
  readonly conditions: readonly string[];
  /** Each figure that the rules have changed, from first to last. */
  readonly figures: readonly { readonly label: string; readonly text: string }[];
}

export function summaryOf(scene: Scene, lang: Lang): PartySummary[] {
  const changes = resultsOf(scene).flatMap((entry) => entry.changes.filter((change) => change.op === "set"));
  const parties = viewScene(scene, lang).entities.map(({ name, kind, fields, conditions }) => {
    const figures = Object.entries(scene.kit.kind(kind).fields).flatMap(([field, { label, shape }]) => {
      const first = changes.find((change) => change.name === name && change.field === field);
      // A flag shows as a condition, and with no map a heading says nothing.
      if (!first || first.from === fields[field] || shape.kind === "flag" || field === "heading") return [];
      const ends = shape.kind === "number" && first.from !== null ? [first.from, fields[field]] : [fields[field]];
      return { label: label[lang], text: ends.map((end) => formatValue(shape, end, lang)).join(" → ") };
    });
    return { name, conditions, figures };
  });
  return parties.filter(({ conditions, figures }) => conditions.length + figures.length > 0);
}

export function chainText(scene: Scene, lang: Lang): string {
  const results = resultsOf(scene).map((entry) => [entryTitle(entry, lang), entry.headline?.[lang]]);
  const parties = summaryOf(scene, lang).map(({ name, conditions, figures }) => [
    name,
    ...[...conditions, ...figures.map((figure) => render(labelled(figure), lang))].map((line) => `- ${line}`),
  ]);
  return [...results, ...parties].map((lines) => lines.join("\n")).join("\n\n");
}

export function ChainResult({ entry }: { entry: Entry }) {
  const lang = useLang();
  const { headline, steps, played } = entry;
  return (
    <article className="chain-result">
      <p className="eyebrow">{entryTitle(entry, lang)}</p>
      <p className="entry-headline">{headline?.[lang]}</p>
      <Fold summary={WORKING[lang]}>
        <Working
          steps={steps.map((step) => ({ ...step, text: step.text[lang] }))}
          draws={(played?.draws ?? []).map((draw) => ({ ...draw, text: draw.text[lang] }))}
        />
      </Fold>
    </article>
  );
}
