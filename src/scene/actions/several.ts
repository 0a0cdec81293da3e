import { minus, plus } from "../../engine/geometry.ts";
import { onMap } from "../../engine/play/motion/route.ts";
import type { Call } from "../../engine/play/stage.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Reader } from "../reader.ts";
import { placeInLine, takesLanes } from "../roads/seating.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { readerOf } from "../views/overview.ts";
import { usualAttack } from "../views/usual-attack.ts";
import type { Draft } from "../writing/draft.ts";
import type { Move, Volley, Who } from "./action.ts";
import type { Chain } from "./chain.ts";
import { moveEntity } from "./entities.ts";
import { roomNear } from "./formation.ts";

const say = {
  moved: phrase("Move: {names:commas}", "Déplacement : {names:commas}"),
  tooMany: phrase("One action takes {limit} of them at most.", "Une action porte sur {limit} fiches au plus."),
  lacking: phrase("{actor} — {lack}", "{actor} — {lack}"),
  noAttack: phrase(
    "{actor} has no usual attack on {target} as things stand.",
    "{actor} n'a pas d'attaque habituelle contre {target} pour l'instant.",
  ),
};

/** Each one once, however often it was named. */
function sheetsOf(stage: Reader, names: readonly Who[]): OpenSheet[] {
  if (names.length > SCENE_LIMITS.several) throw new Refusal("too-large", say.tooMany({ limit: SCENE_LIMITS.several }));
  return [...new Set(names.map((name) => stage.named(name).id))].map((id) => stage.named(id));
}

/** Those who go with it keep their formation. Any that had no place stand round it or line up in its lane, and passengers stay aboard. */
export function moveTogether(draft: Draft, { name, x, y, with: others = [] }: Move): Wording {
  const group = sheetsOf(draft, [name, ...others]);
  const leader = draft.named(name);
  const from = draft.placeOf(leader);
  const followers = group
    .slice(1)
    .filter((sheet) => !group.some(({ id }) => id === draft.carrierOf(sheet)?.id))
    .map((sheet) => ({ sheet, place: draft.placeOf(sheet) }));
  const moved = moveEntity(draft, leader.id, x, y);
  let rank = 0;
  for (const { sheet, place } of followers) {
    const queued =
      !(from && place) && takesLanes(draft, sheet.kind) && placeInLine(draft, draft.named(moved.id), ++rank);
    const to = from && place ? onMap(plus(place, minus({ x, y }, from))) : queued || roomNear(draft, sheet, { x, y });
    moveEntity(draft, sheet.id, to.x, to.y);
  }
  return say.moved({ names: group.map((sheet) => sheet.name) });
}

/** The usual attack of each. A vehicle and its driver may come to the same one. */
function volleyCalls(scene: Scene, { actors, target: aimedAt }: Volley): Call[] {
  const stage = readerOf(scene);
  const target = stage.named(aimedAt, "target").name;
  const calls = sheetsOf(stage, actors).map(({ name }) => {
    const call = usualAttack(scene, name, target);
    if (!call) throw new Refusal("not-allowed", say.noAttack({ actor: quote(name), target: quote(target) }));
    return call;
  });
  return [...new Map(calls.map((call) => [call.actor, call])).values()];
}

/** A volley takes no inputs, so what a sheet lacks is put down to it. */
export function fireVolley(scene: Scene, chain: Chain, volley: Volley): void {
  for (const call of volleyCalls(scene, volley)) {
    try {
      chain.perform(call);
    } catch (error) {
      if (!(error instanceof Refusal) || !error.missing) throw error;
      throw new Refusal("bad-input", say.lacking({ actor: quote(call.actor), lack: error.wording() }));
    }
  }
}
