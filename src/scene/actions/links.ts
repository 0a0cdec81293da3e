import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { aboutFieldOnRefusal, Refusal } from "../../text/refusal.ts";
import { checkSeat } from "../roads/checks.ts";
import type { OpenSheet } from "../sheet.ts";
import type { Draft } from "../writing/draft.ts";

const wrongKind = phrase("{name} is not of the kind {kinds:or}.", "{name} n'est pas du type {kinds:or}.");

/** Takes an entity out of whatever carries it, or that it steers, other than `kept`. Nobody is in two places. */
export function disembark(draft: Draft, sheet: OpenSheet, kept?: OpenSheet): void {
  for (const steered of draft.relatedTo(sheet, "pilot")) {
    const link = draft.kit.link(steered.kind, "pilot");
    if (link && steered.id !== kept?.id) draft.set(steered, { [link.field]: undefined });
  }
  const link = draft.kit.link(sheet.kind, "carrier");
  if (link && draft.related(draft.named(sheet.id), "carrier")) draft.set(sheet, { [link.field]: kept?.name });
}

/** Checks those of `written` that name another entity, and spells the names as their owners do. */
export function linkReferences(draft: Draft, { id, kind }: OpenSheet, written: readonly string[]): void {
  for (const { field, kinds, relation, isList } of draft.kit.links(kind)) {
    const name = draft.named(id)[field];
    if (isList || typeof name !== "string" || !written.includes(field)) continue;
    aboutFieldOnRefusal(field, draft.kit.kind(kind).fields[field]?.label, () => {
      const other = draft.named(name);
      if (!kinds.includes(other.kind))
        throw new Refusal(
          "bad-input",
          wrongKind({ name: quote(other.name), kinds: kinds.map((one) => draft.kit.kind(one).title) }),
        );
      const sheet = draft.set(draft.named(id), { [field]: other.name });
      if (relation === "carrier") disembark(draft, sheet, other);
      if (relation === "pilot") disembark(draft, other, sheet);
    });
  }
  checkSeat(draft, id, written);
}
