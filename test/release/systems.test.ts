import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, it } from "vitest";

const { engines, scripts } = JSON.parse(readFileSync("package.json", "utf8"));
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));

it("admits only the versions of Node that every package of the lock file does", () => {
  const ranges = Object.entries(packages).flatMap(([name, one]) =>
    one.engines?.node ? [[name, one.engines.node]] : [],
  );
  expect(ranges.length).toBeGreaterThan(100);
  expect(ranges.filter(([, range]) => !semver.subset(engines.node, range))).toEqual([]);
});

it("has scripts that the shell of Windows runs too", () => {
  const commands = Object.values(scripts).flatMap((script) => script.split(" && "));
  const isPortable = (command) =>
    /^(node|npm|biome|depcruise|rolldown|tsc|vite|vitest)\b/.test(command) && !/[$`';*]/.test(command);
  expect(commands.filter((command) => !isPortable(command))).toEqual([]);
});
