import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { run } from "../../src/index.ts";

const folder = new URL("../cases/", import.meta.url);

function approximately(expected) {
  if (Array.isArray(expected)) return expected.map(approximately);
  return typeof expected === "number" && !Number.isInteger(expected) ? expect.closeTo(expected, 6) : expected;
}

describe.each(readdirSync(folder))("%s", (file) => {
  const cases = readFileSync(new URL(file, folder), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line, index) => ({ line: index + 1, note: "", ...JSON.parse(line) }));

  it.each(cases)("line $line: $request.rule $note", ({ request, outcome, error, field, next }) => {
    const response = run(request);
    if (error) {
      expect(response.error).toMatchObject({ code: error, ...(field && { field }) });
      return;
    }
    expect(response.error).toBeUndefined();
    for (const [name, value] of Object.entries(outcome)) {
      expect(response.outcome[name], name).toEqual(approximately(value));
    }
    if (next) expect(response.next).toMatchObject(next);
  });
});
