import { accumulatorOf, formatReading, type Reading, read, sumOf } from "../reading.ts";
import { spanning } from "./bounds.ts";
import { explainReading } from "./marks.ts";
import { BINDING, type Combination, type Expression, write } from "./tree.ts";

function grouped(members: readonly Expression[], reading: Reading, around: (list: string) => string): Combination {
  const { start, step, end } = accumulatorOf(reading);
  const isSum = !reading.keep && !reading.counts;
  const group: Combination = {
    start,
    links: members.map((operand) => (isSum ? { operand, step, operator: "+" } : { operand, step })),
    end,
    write: (parts) => ({
      text: around(parts.map(({ text }) => text).join(", ")),
      binding: reading.counts ? BINDING.count : BINDING.whole,
    }),
    range(ranges) {
      if (reading.counts) return [0, reading.keep?.count ?? members.length];
      // No sum along the way may outgrow whole numbers either.
      spanning([sumOf(ranges.map(([lowest, highest]) => Math.max(-lowest, highest)))]);
      const [lows, highs] = [ranges.map(([lowest]) => lowest), ranges.map(([, highest]) => highest)];
      return [read(lows, reading), read(highs, reading)];
    },
    explain: (values) => (isSum ? [] : [explainReading(write(group).text, reading, values)]),
  };
  return group;
}

/** Unlike things, read as a handful is: {d8!, d6!, d4}kh2. */
export const group = (members: readonly Expression[], reading: Reading): Combination =>
  grouped(members, reading, (list) => `{${list}}${formatReading(reading)}`);

export const extreme = (name: "max" | "min", members: readonly Expression[]): Combination =>
  grouped(members, { keep: { count: 1, end: name === "max" ? "highest" : "lowest" } }, (list) => `${name}(${list})`);
