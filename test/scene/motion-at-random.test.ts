import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nearestPoint } from "../../src/ground/lines.ts";
import { gapBetween, touchOn } from "../../src/ground/segments.ts";
import { readerOf } from "../../src/scene/views/overview.ts";
import { act, createScene, verifyScene, viewScene } from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { blockOf, CARS, carOf, GAMES, line, speedField } from "../games/roadside.ts";

const ROADS = ["0 0; 900 0", "0 0; 110 0; 200 90; 200 600", "0 0; 120 0; 130 3; 138 10; 141 20; 141 80; 400 200"];
const MOVES = ["accelerate", "brake", "left", "right", "overtake", "ram", "rejoin"];
const ROUNDING = 0.05;

const number = fc.noBias(fc.nat(9999));
const numbers = (count) => fc.array(number, { minLength: count, maxLength: count });
const layouts = fc.tuple(number, fc.array(numbers(4), { minLength: 4, maxLength: 8 }));
const plans = fc.array(numbers(3), { minLength: 15, maxLength: 30 });
const pick = (items, choice) => items[choice % items.length];

/** Cars on a road and beside it, with a rock in a lane, another in the field, and a wall. None overlaps another. */
function entitiesOf(game, [style, cars]) {
  const road = { points: line(pick(ROADS, style)), lanes: 2, laneWidth: 5, barriers: style % 2 ? "both" : undefined };
  const vehicles = cars.flatMap(([kind, speed, lane, heading], rank) => {
    const metres = pick([0, 20, 45, 60, 60, 90, 200], speed);
    const seat = { road: "Road", lane: 1 + (lane % 2), along: 5 + 12 * rank, oncoming: lane % 8 === 1 || undefined };
    const field = { x: 12 * rank, y: -15 - 10 * (lane % 2), heading: 45 * (heading % 5) };
    const fields = pick([seat, seat, { ...seat, traffic: true }, field], kind);
    return carOf(game, `Car ${(rank * 5 + style) % 11}`, { ...fields, metres });
  });
  return [
    { name: "Road", kind: "road", fields: road },
    ...vehicles,
    blockOf(game, "Rock", { road: "Road", lane: 1, along: 170 }),
    blockOf(game, "Tree", { x: 120, y: -25 }),
    blockOf(game, "Wall", { points: line("-40 -60; 150 -60; 150 -12") }),
  ];
}

const sceneOf = (game, entities) => act(createScene({ game, seed: 1 }), { type: "import", entities }).scene;
const keyOf = ({ rule, actor, target, input, optional }) => JSON.stringify([actor, target, rule, input, optional]);
const dueOf = (scene) => viewScene(scene).due.toSorted((first, second) => keyOf(first).localeCompare(keyOf(second)));

/** It depends on names alone, so that it is the same action whatever the order of adding. */
function actionOf(scene, [move, first, second]) {
  const [stage, due] = [readerOf(scene), dueOf(scene)];
  const task = due.length > 0 && pick(due, first).id;
  const names = stage.sheets.flatMap(({ kind, name }) => (kind === "vehicle" ? name : [])).sort();
  const kind = pick(["next", "follow", "follow", "follow", "all", "all", "dismiss", "chase", "chase", "turn"], move);
  if (kind === "chase" || kind === "turn") {
    const sheet = stage.named(pick(names, first));
    const turn = { angle: 30 + (second % 60), towards: second % 2 ? "left" : "right" };
    const { chase, motion } = scene.kit.play;
    const call = kind === "turn" ? motion.turn(sheet, turn) : chase(stage, sheet)[pick(MOVES, second)];
    return call && { type: "do", ...call };
  }
  if (kind === "next" || !task) return { type: "next" };
  return kind === "all" ? { type: "follow", which: "all" } : { type: kind, task };
}

/** Every die of one size shows the same face throughout an action, so each entity has the same draws in any order. */
function tried(scene, action, face, dice = []) {
  try {
    return act(scene, action.type === "next" || action.type === "dismiss" ? action : { ...action, dice });
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    if (error.need) return tried(scene, action, face, [...dice, 1 + (face % (error.need.die - 1))]);
    return undefined;
  }
}

const isSolid = ({ kind }) => ["vehicle", "obstacle", "wall"].includes(kind);

function overlapsIn(scene) {
  const stage = readerOf(scene);
  const solids = stage.sheets.filter(isSolid);
  return solids.flatMap((car) =>
    solids.flatMap((other) => {
      if (car.kind !== "vehicle" || car === other) return [];
      const pieces = stage.piecesOf(other);
      const gap = pieces ? gapBetween(car, nearestPoint(pieces, car)) : gapBetween(car, other) - stage.radiusOf(other);
      return gap < stage.radiusOf(car) - ROUNDING ? [[car.name, other.name]] : [];
    }),
  );
}

/** The sheets that are solid, before and after each entry. */
function* statesAround(scene, entries) {
  let before = Object.fromEntries(readerOf(scene).sheets.flatMap((one) => (isSolid(one) ? [[one.name, one]] : [])));
  for (const entry of entries) {
    const after = { ...before };
    for (const { op, name, field, to } of entry.changes)
      if (op === "set" && after[name]) after[name] = { ...after[name], [field]: to ?? undefined };
    yield [entry, before, after];
    before = after;
  }
}

/** A car through a wall, or two that swap places in one lane. */
function crossingsIn(scene, before, after) {
  const stage = readerOf(scene);
  const cars = Object.values(before).filter(({ kind }) => kind === "vehicle");
  return cars.flatMap(({ name, ...from }) => {
    const to = after[name];
    const keepsLane = (one, then) => from.road && [one, then].every(({ road, lane }) => road && lane === from.lane);
    const crosses = (other) =>
      other.points
        ? !from.road &&
          !to.road &&
          gapBetween(from, to) > 0 &&
          stage.piecesOf(other).some((piece) => touchOn({ from, to }, piece))
        : keepsLane(from, to) &&
          keepsLane(other, after[other.name]) &&
          (other.along - from.along) * (after[other.name].along - to.along) < 0;
    return Object.values(before).flatMap((other) => (crosses(other) ? [[name, other.name]] : []));
  });
}

describe.each(GAMES)("random driving in %s", (game) => {
  const metresARound = (sheet) => (60 * sheet[speedField(game)]) / CARS[game][speedField(game)];

  it("lets nothing overlap or cross unless an entry says so, and nobody outrun their speed", () => {
    const seen = { meetings: 0, bends: 0, passes: 0 };
    const property = fc.property(layouts, plans, (layout, plan) => {
      let scene = sceneOf(game, entitiesOf(game, layout));
      const [excused, driven] = [[], new Map()];
      const isUnexcused = ([one, other]) => !excused.some((text) => text.includes(one) && text.includes(other));
      for (const step of plan) {
        const action = actionOf(scene, step);
        const acted = action && tried(scene, action, step[2]);
        if (!acted) continue;
        if (action.type === "next") driven.clear();
        for (const [entry, before, after] of statesAround(scene, acted.entries)) {
          excused.push(...(entry.steps ?? []).flatMap(({ text }) => (/gets past/.test(text.en) ? text.en : [])));
          expect(crossingsIn(scene, before, after).filter(isUnexcused)).toEqual([]);
          // What a rule moves, such as a skid, is as long as that rule says.
          for (const car of entry.played ? [] : Object.values(before).filter(({ kind }) => kind === "vehicle")) {
            // Traffic changes lane for free.
            const aside = car.traffic && car.lane !== after[car.name].lane ? 5 : 0;
            const metres = Math.max(0, gapBetween(car, after[car.name]) - aside - ROUNDING);
            driven.set(car.name, (driven.get(car.name) ?? 0) + (metres && metres / metresARound(car)));
          }
        }
        scene = acted.scene;
        expect([...driven].filter(([, share]) => share > 1.001)).toEqual([]);
        expect(overlapsIn(scene).filter(isUnexcused)).toEqual([]);
        seen.meetings += Number(dueOf(scene).some(({ choice }) => choice));
        seen.bends += Number(dueOf(scene).some(({ input }) => input.purpose === "bend"));
      }
      seen.passes += excused.length;
      expect(verifyScene(scene)).toEqual([]);
    });
    fc.assert(property, { ...slowFuzz(10), endOnFailure: true });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });

  it("comes to the same state whatever the order in which entities were added", () => {
    const stateOf = (scene) => [
      Object.fromEntries(viewScene(scene).entities.map(({ name, fields }) => [name, fields])),
      dueOf(scene).map(keyOf),
    ];
    const property = fc.property(layouts, plans, (layout, plan) => {
      const entities = entitiesOf(game, layout);
      let scenes = [entities, entities.toReversed()].map((order) => sceneOf(game, order));
      for (const step of plan) {
        scenes = scenes.map((scene) => {
          const action = actionOf(scene, step);
          return (action && tried(scene, action, step[2])?.scene) ?? scene;
        });
        expect(stateOf(scenes[1])).toEqual(stateOf(scenes[0]));
      }
    });
    fc.assert(property, { ...slowFuzz(6), endOnFailure: true });
  });
});
