import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fracas, json, output, scratchFolder } from "./fracas.ts";

/** A scene in a folder of its own. Commands are given without `scene` and without the file: "set Aurore hull=3". */
export function sceneFolder(flags = "--example starship --seed 1") {
  const cwd = scratchFolder();
  const line = (command: string) => `scene ${command.replace(/^\S+/, "$& scene.json")}`;
  output(line(`new ${flags}`), { cwd });
  return {
    cwd,
    line,
    path: join(cwd, "scene.json"),
    fracas: (command: string, input = "") => fracas(line(command), { cwd, input }),
    output: (command: string, input = "") => output(line(command), { cwd, input }),
    json: (command: string, input = "") => json(line(command), { cwd, input }),
    sheet: (name: string) => json(line(`show "${name}"`), { cwd }).fields,
    text: () => readFileSync(join(cwd, "scene.json"), "utf8"),
    files: () => readdirSync(cwd).sort(),
  };
}
