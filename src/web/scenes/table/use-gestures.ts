import { useMemo } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { ontoRoad } from "../chase/following.ts";
import { companyOf } from "../map/company.ts";
import type { Aim } from "../map/handling.ts";
import type { Draft } from "../map/picture.tsx";
import type { Standing } from "../map/pieces.ts";
import { fire, isFree, type Shot, shotsAt } from "../play/volley.ts";
import { gather, toggle } from "./group.ts";
import type { Table } from "./table.ts";

const words = {
  alone: phrase("{rule}: {name} → {target}", "{rule} : {name} → {target}"),
  together: phrase("{rule} × {count} → {target}", "{rule} × {count} → {target}"),
};

/** What dragging and gathering tokens comes to. */
export function useGestures(table: Table, standing: readonly Standing[]) {
  const say = useSay();
  const { scene, change } = table;
  const group = useMemo(() => table.group?.map(({ name }) => name), [table.group]);

  // Asked at every move of the pointer.
  const shotsOf = useMemo(() => {
    const known = new Map<string, Shot[]>();
    return (name: string, onto: string) => {
      const key = JSON.stringify([name, onto]);
      const shots = known.get(key) ?? shotsAt(scene, companyOf(name, group), onto);
      known.set(key, shots);
      return shots;
    };
  }, [scene, group]);

  function aimOf(name: string, target: string): Aim | undefined {
    const shots = shotsOf(name, target);
    const actors = shots.filter(isFree).map((shot) => shot.name);
    const first = shots.find(isFree) ?? shots[0];
    if (!first) return undefined;
    const rule = scene.kit.rule(first.call.rule).title;
    const count = actors.length;
    const text = count > 1 ? words.together({ rule, count, target }) : words.alone({ rule, name: first.name, target });
    return { actors, text: say(first.reasons[0] ?? text) };
  }

  const moveTo = (name: string, place: Point, scale: number) =>
    change({ type: "move", name, ...ontoRoad(scene, name, place, scale), with: companyOf(name, group) });

  function onDrop({ name, place, heading, onto }: Draft, scale: number): void {
    const before = standing.find((piece) => piece.name === name);
    if (!before) return;
    if (onto !== undefined) fire(table, shotsOf(name, onto), onto);
    if (place.x !== before.place.x || place.y !== before.place.y) moveTo(name, place, scale);
    if (heading !== before.heading) change({ type: "set", name, fields: { heading } });
  }

  return {
    ...{ group, aimOf, moveTo, onDrop },
    onGather: (names: readonly string[]) => gather(table, names),
    onToggle: (name: string) => toggle(table, name),
  };
}
