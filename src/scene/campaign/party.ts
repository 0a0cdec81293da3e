import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Who } from "../actions/action.ts";
import { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import type { Go } from "./actions.ts";
import { turnedTo } from "./parking.ts";
import { sceneIds, titleOf } from "./scenes.ts";

const say = {
  fixed: phrase(
    "{name} is part of the map, and stays in its scene.",
    "{name} fait partie de la carte, et reste dans sa scène.",
  ),
  several: phrase(
    "The name {name} is in several scenes: {titles}. Rename all but one first.",
    "Le nom {name} figure dans plusieurs scènes : {titles}. Renommez d'abord les homonymes.",
  ),
  both: phrase("{name} can't both come and stay.", "{name} ne peut pas à la fois venir et rester."),
};

/** Those who leave one scene together. */
export interface Party {
  readonly from: number;
  readonly sheets: readonly OpenSheet[];
}

const refuse = (reason: Refusal["reason"]) => new Refusal("bad-input", reason, { field: "bring" });

const findIn = (stage: Reader, who: Who) => (typeof who === "number" ? stage.withId(who) : stage.lookUp(who));

/** What someone owns and, if it is nobody's, what they drive or what is mounted on a vehicle. A passenger is no belonging. */
function belongingsOf(stage: Reader, sheet: OpenSheet): OpenSheet[] {
  const isNobodys = (one: OpenSheet) => stage.kit.kind(one.kind).token !== "person" && !stage.related(one, "owner");
  const atHand = [...stage.relatedTo(sheet, "pilot"), ...stage.occupantsOf(sheet)];
  return [...stage.relatedTo(sheet, "owner"), ...atHand.filter(isNobodys)];
}

function withBelongings(stage: Reader, leaders: readonly OpenSheet[], staying: readonly OpenSheet[]): OpenSheet[] {
  const party = new Set(leaders.filter((sheet) => !staying.includes(sheet) && !sheet.points));
  for (const sheet of party) for (const one of belongingsOf(stage, sheet)) if (!staying.includes(one)) party.add(one);
  return [...party].sort((first, second) => first.id - second.id);
}

/** Who would come to the scene `goal`, or to a new one. A name is looked for in the current scene, and then in the others. */
export function partiesFor(
  scene: Scene,
  { bring = [], leave = [] }: Pick<Go, "bring" | "leave">,
  goal?: number,
): Party[] {
  const { kit, state } = scene;
  const current = new Reader(kit, turnedTo(state, state.current));
  const stages = () =>
    sceneIds(state).map((id) => (id === state.current ? current : new Reader(kit, turnedTo(state, id))));
  const others = [...bring, ...leave].every((who) => findIn(current, who)) ? [] : stages();
  function holderOf(who: Who): Reader {
    const holders = findIn(current, who) ? [] : others.filter((stage) => findIn(stage, who));
    const titles = holders.map((one) => quote(titleOf(scene, one.state.here)));
    if (holders.length > 1) throw refuse(say.several({ name: quote(who), titles }));
    return holders[0] ?? current;
  }
  const staying = leave.map((who) => holderOf(who).named(who, "leave"));
  const leaders = new Map([[current, current.played]]);
  for (const who of bring) {
    const stage = holderOf(who);
    const sheet = stage.named(who, "bring");
    const name = quote(sheet.name);
    if (sheet.points) throw refuse(say.fixed({ name }));
    if (staying.includes(sheet)) throw refuse(say.both({ name }));
    leaders.set(stage, [...(leaders.get(stage) ?? []), sheet]);
  }
  return [...leaders].flatMap(([stage, sheets]) => {
    const party = { from: stage.state.here, sheets: withBelongings(stage, sheets, staying) };
    return party.from === goal || party.sheets.length === 0 ? [] : party;
  });
}
