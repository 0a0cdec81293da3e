import { firstCall } from "./lib/first-call.js";
import { figure, ms, printSection } from "./lib/report.js";

const total = (expression, shown = expression) => [
  `\`${shown}\``,
  { rule: "dice.roll", input: { expression }, odds: ["total"] },
];

const blueprint = { trait: "8d12", needed: "four", lab: "none", assistants: Array(10).fill("3d8") };
const REQUESTS = [
  total("2000d6"),
  total("3000d6"),
  total("400d6+400d8"),
  total("1000d6+1000d8"),
  total("500d6ro1"),
  total("d1200*d1200"),
  total("500d6!"),
  total("100d100kh10"),
  total("1000d100kh500"),
  total("d1500*10000+d1500"),
  total("1000d1000*1000d1000"),
  [
    "`sorcellerie.break`, 1,000 blows",
    {
      rule: "sorcellerie.break",
      input: { weapon: "Katana", armourValue: 0, capacity: 1e6, blows: 1000 },
      odds: ["inflicted"],
    },
  ],
  [
    "`deadlands.blueprint`, 10 assistants, the chief's cards known",
    {
      rule: "deadlands.blueprint",
      input: blueprint,
      dice: [5, 2, 3, 4, 5, 2, 3, 4],
      cards: ["KS", "QH", "9D", "4C", "2S"],
      odds: ["hand"],
    },
  ],
];

printSection(
  "At the work limit",
  `Odds on both sides of the limit, each as a first call in a fresh process. The target is an answer or a refusal within
about a second and 256 MB.`,
  ["Odds of", "Answer", "Time", "Peak memory"],
  REQUESTS.map(([shown, request]) => {
    const { time, megabytes, answer } = firstCall("fracas", request);
    return [shown, answer.method ?? `\`${answer.refused}\``, ms(time), `${figure(megabytes)} MB`];
  }),
);
