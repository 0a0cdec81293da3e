import { redo, retitle, type Scene, undo } from "../scene.ts";
import { type Acted, act } from "./act.ts";
import type { Action } from "./action.ts";

/** All that the game master can ask of a table, as plain data that can cross a network. */
export type Command = Action | { readonly type: "undo" | "redo" } | { readonly type: "title"; readonly title: string };

export function obey(scene: Scene, command: Command): Acted {
  switch (command.type) {
    case "undo":
    case "redo":
      return { ...(command.type === "undo" ? undo : redo)(scene), blocked: [], warnings: [] };
    case "title":
      return { scene: retitle(scene, command.title), entries: [], blocked: [], warnings: [] };
    default:
      return act(scene, command);
  }
}
