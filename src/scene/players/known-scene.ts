import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { GameKit } from "../game-kit.ts";
import { FORMAT } from "../log.ts";
import { Reader } from "../reader.ts";
import { idsAfter, type Scene } from "../scene.ts";
import { applyChange, emptyState, entityKey } from "../state.ts";
import type { Viewer } from "../viewers/knowledge.ts";
import type { PlayerView } from "../viewers/view.ts";
import { figuresFrom } from "../writing/following.ts";

function speedInChase({ play: { motion } }: GameKit, { chases }: PlayerView, name: string): RawValues {
  const row = chases.flatMap(({ rows }) => rows).find((one) => "speed" in one && one.name === name);
  return motion && row && "speed" in row ? { [motion.speedField]: row.speed } : {};
}

/**
 * A scene made of a view and nothing else, so that nothing worked out from it can tell more. A closed sheet has what
 * anyone sees, what follows from that, and defaults. It has no log, and nothing due.
 */
export function sceneKnown(kit: GameKit, view: PlayerView, { player }: Viewer = {}): Scene {
  const { round, phase, clock, settings, rulings, homebrew } = view;
  const physicalDice = view.physicalDice && player !== undefined ? [entityKey(player)] : [];
  const state = { ...emptyState(), physicalDice, round, phase, clock, settings, rulings, homebrew };
  const stage = new Reader(kit, state);
  const add = (name: string, kind: string, fields: RawValues) => applyChange(state, { op: "add", name, kind, fields });
  for (const { name, kind, fields, whole } of view.entities) {
    const sheet = stage.sheetOf({ id: 0, name, key: name, kind, fields, peaks: {}, follows: {} });
    const figures = Object.entries(whole ? {} : figuresFrom(stage, sheet)).filter(([, figure]) => figure !== null);
    add(name, kind, { ...Object.fromEntries(figures), ...speedInChase(kit, view, name), ...fields });
  }
  for (const { name, fixture, open, lines } of view.walls)
    for (const [rank, points] of lines.entries())
      add(rank === 0 ? name : `${name} (${rank + 1})`, kit.wallKind?.id ?? "", { points, fixture, open });
  const head = {
    format: FORMAT,
    game: view.game,
    title: "",
    seed: 0,
    rolls: 0,
    ids: idsAfter(state),
    cursor: 0,
  } as const;
  return { kit, state, file: { ...head, setup: [], log: [] } };
}
