import { act, createScene, redo, undo, viewScene } from "../../src/scenes-api.ts";

/** A scene that a test plays on, action after action. */
export function table(options) {
  const play = {
    scene: createScene({ seed: 1, ...options }),
    act(action) {
      const acted = act(play.scene, action);
      play.scene = acted.scene;
      return acted;
    },
    add: (name, kind, fields = {}) => play.act({ type: "add", name, kind, fields }),
    set: (name, fields) => play.act({ type: "set", name, fields }),
    move: (name, x, y) => play.act({ type: "move", name, x, y }),
    do: (rule, rest = {}) => play.act({ type: "do", rule, ...rest }),
    follow: (which, rest = {}) => play.act({ type: "follow", which, ...rest }),
    next: (rest = {}) => play.act({ type: "next", ...rest }),
    undo() {
      play.scene = undo(play.scene).scene;
    },
    redo() {
      play.scene = redo(play.scene).scene;
    },
    view: (lang) => viewScene(play.scene, lang),
    sheet: (name) => play.view().entities.find((entity) => entity.name === name)?.fields,
    due: () => play.view().due,
  };
  return play;
}

/** The refusal that a call throws. */
export function refusalOf(call) {
  try {
    call();
  } catch (error) {
    if (error.name === "Refusal") return error;
    throw error;
  }
  throw new Error("Nothing was refused");
}
