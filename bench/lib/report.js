export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const ms = (value) => `${figure(value)} ms`;

/** A table's last two cells: a ratio, and how it stands against its target. */
export const atLeast = (ratio, target) => [`${figure(ratio)}×`, `${target}×${ratio >= target ? "" : " (missed)"}`];

export const atMost = (ratio, target) => [
  `${figure(ratio)}×`,
  `${target}× at most${ratio <= target ? "" : " (missed)"}`,
];

export function printSection(title, introduction, header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`## ${title}\n\n${introduction}\n\n${lines.join("\n")}\n`);
}

/** Calls each function in turn, round after round, so that a busy moment slows them all alike. */
export function interleaved(rounds, calls) {
  const results = calls.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, call] of calls.entries()) results[index].push(call());
  }
  return results;
}

/** Taken round by round, since the machine's speed changes between rounds. */
export const medianRatio = (over, under) => median(over.map((one, round) => one / under[round]));
