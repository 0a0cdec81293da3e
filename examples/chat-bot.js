// A chat bot's brain. It reads messages on standard input: to use it for real, call `reply` from your chat library.
import { createInterface } from "node:readline";
import { run } from "fracas";

const COMMANDS = {
  "!roll": (expression) => run({ rule: "dice.roll", input: { expression } }),
  "!hit": (weapon) => run({ rule: "sorcellerie.hit", input: { weapon } }),
  "!mean": (expression) => run({ rule: "dice.roll", input: { expression }, odds: ["total"] }),
};

// An answer quotes what people typed. This keeps that from pinging anyone, or from being read as markup or a link.
const inert = (text) => text.replace(/[\\*_~`|[\]<>#]/g, "\\$&").replace(/@|:(?=[/\w])|\.(?=\p{L}{2})/gu, "$&\u200b");

function reply(message) {
  const [command, ...words] = message.trim().split(/\s+/);
  if (!Object.hasOwn(COMMANDS, command)) return undefined;
  const response = COMMANDS[command](words.join(" "));
  if (!response.ok) return response.error.message;
  if (response.odds) return `On average: ${response.odds.total.mean.toFixed(2)}`;
  return [response.headline, ...response.steps.map(({ text }) => text)].join(" ");
}

for await (const message of createInterface({ input: process.stdin })) {
  const answer = reply(message);
  if (answer) console.log(inert(answer));
}
