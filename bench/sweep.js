import assert from "node:assert/strict";
import { catalog, run } from "../dist/lib/index.js";
import { firstCall } from "./lib/first-call.js";
import { inputsFor } from "./lib/largest-inputs.js";
import { atMost, figure, interleaved, median, medianRatio, ms, printSection } from "./lib/report.js";

const RULES_LISTED = 8;
const REQUESTS_TRIED = 3;
const ROUNDS = 15;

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

/** Warm times only roughly rank first calls, so a rule's few slowest requests are each tried in a fresh process. */
function slowestOf(timings) {
  const tried = timings.slice(0, REQUESTS_TRIED);
  const calls = [
    ...tried.map(
      ({ request }) =>
        () =>
          firstCall("fracas", request),
    ),
    () => firstCall("yipe", 500, 6),
  ];
  const results = interleaved(ROUNDS, calls);
  const times = results.map((all) => all.map(({ time }) => time));
  return tried
    .map((timing, place) => ({
      ...timing,
      time: median(times[place]),
      share: medianRatio(times[place], times.at(-1)),
      megabytes: results[place][0].megabytes,
    }))
    .sort(slowestFirst)[0];
}

const slowest = byRule
  .filter((timings) => timings.length > 0)
  .sort((first, second) => slowestFirst(first[0], second[0]))
  .slice(0, RULES_LISTED)
  .map(slowestOf)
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
These are the slowest rules, each at its slowest request, as a first call in a fresh process; the median of ${ROUNDS}.
The share is of the time that @yipe/dice takes for \`500d6\`.`,
  ["Rule", "Field", "Input", "Time", "Peak memory", "Share", "Target"],
  slowest.map(({ request, time, share, megabytes }) => [
    `\`${request.rule}\``,
    `\`${request.odds}\``,
    described(request.input),
    ms(time),
    `${figure(megabytes)} MB`,
    ...atMost(share, 0.5),
  ]),
);
