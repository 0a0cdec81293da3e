// What a game's part in scenes is written with.
export { type Binding, bind, from } from "./binding.ts";
export { type AnySheet, aboard, defineKind, driver, reference, type Sheet } from "./kind.ts";
export type { Mark } from "./marks.ts";
export { firstMeetings, type Meeting, meetingsOf, onMap, type Run, runOf, standing } from "./paths.ts";
export { definePlay, type Example } from "./play.ts";
export { type Call, type Stage, type StageView, sameParts, type Task } from "./stage.ts";
