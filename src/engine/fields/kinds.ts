export { cards, dice } from "./draws.ts";
export { list } from "./list.ts";
export { integer, modifier, number } from "./number.ts";
export { point, points, spots } from "./points.ts";
export { choice, flag, item, text } from "./words.ts";
