import { afterEach, describe, expect, test, vi } from "vitest";
import { widthOf, wrap } from "../../src/cli/terminal/measure.ts";
import { withProgress } from "../../src/cli/terminal/progress.ts";
import { Terminal } from "../../src/cli/terminal/terminal.ts";
import { fracas, output } from "./fracas.ts";

const ESCAPE = "\u001b";

describe("the language", () => {
  test.each([
    [{ LANG: "fr_FR.UTF-8" }, "", "Commandes"],
    [{ LANG: "de_DE.UTF-8" }, "", "Commands"],
    [{ LANG: "en_GB", LC_MESSAGES: "fr_CA" }, "", "Commandes"],
    [{ LANG: "fr_FR", LC_MESSAGES: "fr_FR", LC_ALL: "C" }, "", "Commands"],
    [{ LANG: "fr_FR", LC_ALL: "" }, "", "Commandes"],
    [{ LANG: "fr_FR" }, "--lang en", "Commands"],
    [{}, "--lang=fr", "Commandes"],
  ])("with %o %s gives %s", (env, flag, heading) => {
    expect(output(`${flag} --help`, { env }).split("\n")).toContain(heading);
  });

  test("is also that of a mistyped flag's refusal", () => {
    expect(fracas("roll d6 --sed 1", { env: { LANG: "fr_FR" } }).stderr).toContain("la plus proche est --seed");
  });
});

test("colour is for terminals and for those who force it, and NO_COLOR wins", () => {
  expect(output("roll d6")).not.toContain(ESCAPE);
  expect(output("roll d6", { env: { FORCE_COLOR: "1" } })).toContain(ESCAPE);
  expect(output("roll d6", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).not.toContain(ESCAPE);
});

test.each([["roll"], ["batch"], ["roll", "--json"], ["table", "starship", "--find"], []])(
  "control characters given to %s never reach the terminal",
  (...command) => {
    const { stdout, stderr } = fracas([...command, `zz${ESCAPE}[2J\u009b\u202e`]);
    expect(stdout + stderr).toContain("zz");
    for (const control of [ESCAPE, "\u009b", "\u202e"]) expect(stdout + stderr).not.toContain(control);
  },
);

test("text is measured in columns, and wrapped at its spaces", () => {
  expect(["Ærø", "竜", "e\u0301", `${ESCAPE}[1mbold${ESCAPE}[22m`].map(widthOf)).toEqual([3, 2, 1, 4]);
  expect(wrap("竜竜 one 12\u00a0km/h", 8)).toEqual(["竜竜 one", "12\u00a0km/h"]);
});

describe("a long simulation", () => {
  const { isTTY } = process.stderr;
  afterEach(() => {
    process.stderr.isTTY = isTTY;
    vi.restoreAllMocks();
    vi.useRealTimers();
  });

  function progressShown(onTerminal: boolean) {
    process.stderr.isTTY = onTerminal;
    const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    vi.useFakeTimers();
    withProgress(new Terminal({ lang: "en", langChosen: false, json: false }), ({ onProgress }) => {
      onProgress?.(1, 100);
      vi.advanceTimersByTime(1000);
      onProgress?.(40, 100);
    });
    return write.mock.calls.map(([text]) => text);
  }

  test("shows its progress on a terminal after a moment, then erases it", () => {
    expect(progressShown(true)).toEqual([expect.stringContaining("40%"), `\r${ESCAPE}[K`]);
  });

  test("shows nothing in a pipe", () => {
    expect(progressShown(false)).toEqual([]);
  });
});
