import type { Fields } from "../../engine/fields/field.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { homebrewTable, readHomebrewRow } from "../../engine/homebrew.ts";
import { t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { fieldsOf } from "../prepare.ts";
import { Reader } from "../reader.ts";
import { copyOf } from "../state.ts";
import type { Draft } from "../writing/draft.ts";
import { figuresFrom } from "../writing/following.ts";
import type { Edit } from "./action.ts";
import { fieldsNaming, rowNamed, storedName } from "./homebrew.ts";

const say = {
  name: t("Name", "Nom"),
  taken: t("another homebrew row has this name.", "un autre ajout maison porte ce nom."),
};

/** Renames a homebrew row, and with it whatever names it in any scene: sheets, saved models and what is due. */
export function renameRow(draft: Draft, edit: Edit & { type: "rename-homebrew" }): void {
  const { kit } = draft;
  const declared = homebrewTable(kit.play.game, edit.table);
  const table = declared.name;
  const name = rowNamed(draft, table, edit.name);
  const figures = edit.row ?? draft.state.homebrew[table]?.find((row) => row.name === name);
  const to = readHomebrewRow(declared, { ...figures, name: edit.to }).id;
  if ((storedName(draft, table, to) ?? name) !== name)
    throw new Refusal("bad-input", say.taken, { field: "name", label: say.name });

  const swap = (value: unknown): unknown => (Array.isArray(value) ? value.map(swap) : value === name ? to : value);
  const renamedIn = (fields: Fields, values: RawValues = {}): RawValues | undefined => {
    const naming = fieldsNaming(fields, values, table, name);
    return naming.length > 0 ? Object.fromEntries(naming.map((field) => [field, swap(values[field])])) : undefined;
  };
  function repoint(scene: Draft, before: Reader): void {
    for (const sheet of before.sheets)
      scene.set(sheet, renamedIn(kit.kind(sheet.kind).fields, sheet) ?? {}, { followed: figuresFrom(before, sheet) });
    for (const { id, ...task } of before.due.filter(({ standing }) => !standing).reverse()) {
      const input = renamedIn(fieldsOf(kit.binding(kit.rule(task.rule))), task.input);
      if (!input) continue;
      scene.change({ op: "settled", ids: [id] });
      scene.raise({ ...task, input: { ...task.input, ...input } });
    }
  }

  const before = new Reader(kit, copyOf(draft.state));
  // Sheets are read as they change, so the old name has to mean something until the last of them has.
  const isRespelt = nameKey(to) === nameKey(name);
  draft.change({ op: "homebrew", table, name: isRespelt ? name : to, row: { ...figures, name: to } });
  if (!isRespelt) draft.lastly.push({ op: "homebrew", table, name, row: null });
  repoint(draft, before);
  draft.echoes.push(repoint);
  for (const { name: model, kind, fields } of draft.state.models) {
    const renamed = renamedIn(kit.kind(kind).fields, fields);
    if (renamed) draft.change({ op: "model", name: model, sheet: { kind, fields: { ...fields, ...renamed } } });
  }
}
