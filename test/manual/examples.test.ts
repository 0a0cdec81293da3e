import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { environment, scratchFolder } from "../cli/fracas.ts";
import { runScript } from "./script.ts";

const pagesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const PAGES = ["README.md", "README.fr.md", ...pagesIn("docs").filter((name) => name.endsWith(".md"))];

/** A folder in which `fracas` is a package. Unlike a link, a junction needs no privilege on Windows. */
function readersFolder() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/fracas"), "junction");
  symlinkSync(resolve("examples"), join(cwd, "examples"), "junction");
  return { cwd, env: environment(), encoding: "utf8" };
}

// Installing, testing and serving don't end by themselves, or are tested on their own.
const isExample = (script) =>
  !/\b(npm|npx|git) |fracas (serve|host)|--ask(?!.*<)/m.test(script.replace(/^.*\| *fracas .*$/gm, ""));

const RUNNERS = {
  sh: (script, options) => isExample(script) && runScript(script, options),
  js: (script, options) => spawnSync(process.execPath, ["--input-type=module", "-e", script], options),
};

const tidy = (text) => text.replace(/\s+/g, " ").trim();

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, kind, body]) => ({ kind, body }));

  // A `text` block shows what the block before it prints, in whole or in part; "…" stands for what is left out.
  it("has examples that run and print what it shows, and links only to files that exist", () => {
    const options = readersFolder();
    blocks.forEach(({ kind, body }, index) => {
      const ran = RUNNERS[kind]?.(body, options);
      if (!ran) return;
      expect(ran.status, `${body}\n${ran.stderr}`).toBe(0);
      const shown = blocks[index + 1]?.kind === "text" ? blocks[index + 1].body.split("…") : [];
      for (const part of shown) expect(tidy(ran.stdout)).toContain(tidy(part));
    });
    const links = [...text.matchAll(/]\((?!https?:|#)([^)#]+)[^)]*\)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });
});
