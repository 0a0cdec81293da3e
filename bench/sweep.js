import assert from "node:assert/strict";
import { catalog, run } from "../dist/lib/index.js";
import { firstCall } from "./lib/first-call.js";
import { inputsFor } from "./lib/largest-inputs.js";
import { figure, median, ms, printSection } from "./lib/report.js";

const RULES_LISTED = 8;

const oddsFields = ({ outcome }) =>
  Object.keys(outcome.properties).filter((name) => outcome.properties[name].type !== "array");
const slowestFirst = (first, second) => second.time - first.time;

function timed(request) {
  const start = performance.now();
  const { odds, error } = run(request);
  assert(!error, `${JSON.stringify(request)}: ${error?.message}`);
  return { request, time: performance.now() - start, method: odds[request.odds[0]].method };
}

const byRule = catalog().map((entry) =>
  inputsFor(entry)
    .flatMap((input) => oddsFields(entry).map((field) => timed({ rule: entry.id, input, odds: [field], seed: 1 })))
    .sort(slowestFirst),
);
const all = byRule.flat();

const slowest = byRule
  .flatMap((timings) => timings.slice(0, 1))
  .sort(slowestFirst)
  .slice(0, RULES_LISTED)
  .map(({ request, method }) => {
    const calls = [1, 2, 3].map(() => firstCall("fracas", request));
    return { request, method, time: median(calls.map(({ time }) => time)), megabytes: calls[0].megabytes };
  })
  .sort(slowestFirst);

const described = (input) =>
  Object.entries(input)
    .flatMap(([name, value]) =>
      value === undefined ? [] : `${name} ${value.length > 4 && value.map ? `× ${value.length}` : value}`,
    )
    .join(", ");

printSection(
  "Every rule and field",
  `The odds of every field of ${byRule.length} rules, at their examples and at the largest inputs that a table would bring: ${all.length}
requests, of which ${all.filter(({ method }) => method === "exact").length} are exact. The median one takes ${ms(median(all.map(({ time }) => time)))}.
These are the slowest rules, each at its slowest request, as a first call in a fresh process. The target is one second.`,
  ["Rule", "Field", "Input", "Method", "Time", "Peak memory"],
  slowest.map(({ request, method, time, megabytes }) => [
    `\`${request.rule}\``,
    `\`${request.odds}\``,
    described(request.input),
    method,
    ms(time) + (time > 1000 ? " (missed)" : ""),
    `${figure(megabytes)} MB`,
  ]),
);
