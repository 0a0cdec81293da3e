import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { promisedLines } from "./promised.ts";

const SNAPSHOT = "interface.txt";

it("keeps every promise of the released interface, and records the new ones: `npm run promise`", async () => {
  const released = readFileSync(new URL(SNAPSHOT, import.meta.url), "utf8")
    .split("\n")
    .filter(Boolean);
  const current = await promisedLines();
  // Checked first, so that updating the snapshot can add lines but never drop one.
  expect(
    released.filter((line) => !current.includes(line)),
    "removed or changed",
  ).toEqual([]);

  const releasedRules = new Set(released.flatMap((line) => /^input \S+/.exec(line) ?? []));
  const newlyRequired = current.filter(
    (line) =>
      line.endsWith(", required") && !released.includes(line) && releasedRules.has(line.split(" ", 2).join(" ")),
  );
  expect(newlyRequired, "newly required").toEqual([]);
  await expect(`${current.join("\n")}\n`).toMatchFileSnapshot(SNAPSHOT);
});
