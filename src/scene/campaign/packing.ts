import type { Task } from "../../engine/play/stage.ts";
import { disembark } from "../actions/links.ts";
import type { DueTask } from "../log.ts";
import { namesIn } from "../lookup.ts";
import type { OpenSheet } from "../sheet.ts";
import { inOrder } from "../state.ts";
import { onlySeenBy } from "../viewers/knowledge.ts";
import type { Draft } from "../writing/draft.ts";
import { owedWithout } from "../writing/orphans.ts";
import type { Party } from "./party.ts";

/** Nobody names someone of another scene. Whoever is put down stands where their vehicle was, as hidden as it was. */
function part(draft: Draft, sheets: readonly OpenSheet[]): void {
  const names = new Set(sheets.map(({ name }) => name));
  for (const carrier of sheets) {
    const hidden = onlySeenBy(draft, carrier, undefined) && { hidden: true };
    for (const rider of draft.occupantsOf(carrier).filter(({ name }) => !names.has(name))) {
      disembark(draft, rider);
      draft.set(rider, { ...draft.placeOf(carrier), ...hidden });
    }
  }
  for (const { id } of new Set(sheets.flatMap((sheet) => [sheet, ...draft.citing(sheet)]))) {
    const sheet = draft.named(id);
    for (const { field } of draft.kit.links(sheet.kind)) {
      const other = sheet[field];
      if (typeof other !== "string" || names.has(other) === names.has(sheet.name)) continue;
      const keeper = draft.related(sheet, "owner");
      const hidden = keeper?.name === other && onlySeenBy(draft, keeper, undefined) && { hidden: true };
      draft.set(sheet, { [field]: undefined, ...hidden });
    }
  }
}

/** What is still owed on one side of a parting, such as damage that was dealt from the other. */
function owedAmong(draft: Draft, task: DueTask, isThere: (name: string) => boolean): Task | undefined {
  const absent = namesIn(task).filter((name) => !isThere(name));
  if (task.optional || absent.length === namesIn(task).length) return undefined;
  return absent.reduce<DueTask | undefined>(
    (left, name) => left && (owedWithout(draft, left, name) as DueTask | undefined),
    task,
  );
}

/** A roll that rests on cards, a speed or a lost control doesn't last any more than they do. Harm that is done does. */
function lasts({ kit }: Draft, { rule, input = {} }: Task): boolean {
  const { usesDeck, harms, inputs = {} } = kit.binding(kit.rule(rule));
  const read = Object.entries(inputs).flatMap(([name, source]) =>
    source && "field" in source && input[name] === undefined
      ? kit.play.kinds.map(({ fields }) => fields[source.field])
      : [],
  );
  return !usesDeck && !read.some((field) => field?.traits.fleeting && (!harms || field.shape.kind === "number"));
}

/** Readies a party to leave the draft's scene, and gives what is due that goes with it. */
export function pack(draft: Draft, { sheets }: Party): Task[] {
  const leaves = (name: string) => sheets.some((sheet) => sheet.name === name);
  const ids = new Set(sheets.flatMap(({ name }) => draft.lookup.sequels.of(name)));
  const tasks = inOrder([...ids].flatMap((id) => draft.state.due.get(id) ?? []));
  part(draft, sheets);
  for (const sheet of sheets) {
    const fleeting = Object.entries(draft.kit.kind(sheet.kind).fields).filter(([, { traits }]) => traits.fleeting);
    draft.set(sheet, Object.fromEntries(fleeting.map(([field]) => [field, undefined])));
  }
  draft.agenda.settle(tasks);
  for (const task of tasks.flatMap((one) => owedAmong(draft, one, (name) => !leaves(name)) ?? [])) draft.raise(task);
  return tasks.flatMap((task) => owedAmong(draft, task, leaves) ?? []).filter((task) => lasts(draft, task));
}
