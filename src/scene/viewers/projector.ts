import type { Lang } from "../../text/language.ts";
import type { Scene } from "../scene.ts";
import type { Onlooker } from "./knowledge.ts";
import { project } from "./project.ts";
import { Story } from "./story.ts";
import type { PlayerView } from "./view.ts";

/** One viewer's views, scene after scene. */
export class Projector {
  readonly #viewer: Onlooker;
  readonly #lang: Lang;
  readonly #story = new Story();

  constructor(viewer: Onlooker, lang: Lang) {
    [this.#viewer, this.#lang] = [viewer, lang];
  }

  view(scene: Scene): PlayerView {
    return project(scene, this.#viewer, this.#lang, this.#story);
  }
}

/** The only ones that its viewer may be sent. */
export const picturesIn = ({ backdrop, entities }: PlayerView): unknown[] => [
  backdrop?.picture,
  ...entities.map(({ fields }) => fields.portrait),
];
