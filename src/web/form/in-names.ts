export { inNames } from "../../engine/fields/in-names.ts";
