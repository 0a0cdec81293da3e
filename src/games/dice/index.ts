import {
  defineGame,
  defineRule,
  field,
  formatExpression,
  formatHandful,
  type Handful,
  house,
  out,
  phrase,
  rollExpression,
  steps,
  t,
  verbatim,
} from "../../engine/index.ts";

const say = steps("dice.roll", {
  total: house("{expression} gives {total}.", "{expression} donne {total}."),
  working: house("{expression} gives {figures} = {total}.", "{expression} donne {figures} = {total}."),
});
const headline = phrase("Total: {total}.", "Total : {total}.");
const purpose = (handful: Handful) => verbatim(formatHandful(handful));

const roll = defineRule({
  id: "dice.roll",
  title: t("Roll dice", "Lancer des dés"),
  summary: t(
    "Any expression, such as 3d6+2, 4d6kh3 or 5d12!kh1.",
    "Toute expression, comme 3d6+2, 4d6kh3 ou 5d12!kh1.",
  ),
  input: {
    expression: field
      .dice(t("Expression", "Expression"), { example: "3d6+2", narrow: (expression) => expression })
      .explained(
        t(
          "Dice and whole numbers with + - * / and brackets. kh and kl keep the highest or lowest dice; ! rolls a die again on its highest face.",
          "Des dés et des entiers, avec + - * / et des parenthèses. kh et kl gardent les plus hauts ou les plus bas dés ; ! relance un dé sur sa plus haute face.",
        ),
      ),
  },
  outcome: { total: out.number(t("Total", "Total")).key() },
  example: { expression: "3d6+2" },
  resolve({ expression }, { chance, tell, explaining }) {
    if (!explaining) return { total: rollExpression(chance, expression, { purpose }) };
    const totals = new Map<Handful, number>();
    const total = rollExpression(chance, expression, { purpose, onTotal: (dice, sum) => totals.set(dice, sum) });
    const tidy = formatExpression(expression);
    const figures = formatExpression(expression, (dice) => String(totals.get(dice)));
    const plain = figures === tidy || figures === String(total);
    tell(plain ? say.total({ expression: tidy, total }) : say.working({ expression: tidy, figures, total }));
    return { total };
  },
  headline: ({ total }) => headline({ total }),
});

export const dice = defineGame({
  id: "dice",
  title: t("Dice", "Dés"),
  summary: t("A free dice roller, for any game.", "Un lanceur de dés libre, pour tous les jeux."),
  hue: 85,
  universal: true,
  topics: [{ title: t("Dice", "Dés"), rules: [roll] }],
  tables: [],
});
