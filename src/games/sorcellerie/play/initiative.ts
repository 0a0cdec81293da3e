import { asSet, isSet, type Turns } from "../../../engine/index.ts";
import { character, isDown } from "./sheets.ts";

export const turns: Turns = {
  order(stage) {
    const able = asSet(stage.all(character).filter((sheet) => !isDown(sheet)));
    return { places: able.map((sheet) => ({ sheet })), binds: able.some(isSet) };
  },
};
