import { formatValue } from "../../../engine/display.ts";
import type { Fields } from "../../../engine/fields/field.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { homebrewColumns, homebrewTable } from "../../../engine/homebrew.ts";
import type { SheetPreview } from "../../../scenes.ts";
import { type Lang, t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useLang, useSay } from "../../app/language.ts";
import { useTable } from "../table/table.ts";

const words = {
  exists: t("already there", "déjà là"),
  row: phrase("row {row}", "ligne {row}"),
};

export const AND_MORE = phrase("and {count} more", "et {count} de plus");

export const MOST_SHOWN = 100;

/** A row's values on one line. */
export const describeValues = (fields: Fields, values: RawValues, lang: Lang): string =>
  Object.entries(fields)
    .filter(([name]) => name !== "name" && values[name] !== undefined)
    .map(([name, { label, shape }]) => `${label[lang]} ${formatValue(shape, values[name], lang)}`)
    .join(" · ");

export function Rows({ rows, table }: { rows: SheetPreview["rows"]; table: string | undefined }) {
  const [say, lang] = [useSay(), useLang()];
  const { kit } = useTable().scene;
  const columns = table === undefined ? {} : homebrewColumns(homebrewTable(kit.play.game, table));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long preview must scroll by keyboard
    <ul className="rows" tabIndex={0}>
      {rows.slice(0, MOST_SHOWN).map(({ row, name, kind, fields, exists }) => (
        <li key={row}>
          <div>
            <b>{name}</b>{" "}
            <span className="hint">
              {kind && `${say(kit.kind(kind).title)}, `}
              {say(words.row({ row }))}
            </span>
            {exists && <span className="count">{say(words.exists)}</span>}
            <p className="hint">{describeValues(kind ? kit.kind(kind).fields : columns, fields, lang)}</p>
          </div>
        </li>
      ))}
      {rows.length > MOST_SHOWN && <li>{say(AND_MORE({ count: rows.length - MOST_SHOWN }))}</li>}
    </ul>
  );
}
