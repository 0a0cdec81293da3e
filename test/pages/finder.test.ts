import { expect, it } from "vitest";
import { finderOf } from "../../src/web/search/finder.ts";

const find = finderOf(["Fusil de chasse (calibre 12)", "Mur en brique", "Pomme"], (name) => ({ name: [name] }));

it.each([
  ["fusil à pompe", ["Fusil de chasse (calibre 12)"]],
  ["zzz", []],
  ["fusils à pompe", ["Fusil de chasse (calibre 12)"]],
  ["fusil en brique", []],
  ["calibre 16", []],
])("a search passes over unknown words alone: %s", (search, names) => {
  expect(find(search).map(({ thing }) => thing)).toEqual(names);
});
