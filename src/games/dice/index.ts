import {
  defineGame,
  defineRule,
  echo,
  field,
  formatExpression,
  house,
  out,
  phrase,
  rollWithWorking,
  steps,
  t,
} from "../../engine/index.ts";

const say = steps("dice.roll", {
  total: house("{expression} gives {total}.", "{expression} donne {total}."),
  working: house("{expression} gives {figures} = {total}.", "{expression} donne {figures} = {total}."),
  detail: house("{said}", "{said}"),
  remark: house("{said}", "{said}"),
  comment: house("Comment: {comment}", "Commentaire : {comment}"),
});
const headline = phrase("Total: {total}.", "Total : {total}.");
const inLog = phrase("{what} · {headline}", "{what} · {headline}");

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
          "Dice and whole numbers with + - * / and brackets. 4d6kh3 keeps, 4d6dl1 drops, 3d6! explodes, 2d6ro1 rerolls once, 10d10>=8 counts. Also 4dF, max(d8,d6), a [label] and a # comment.",
          "Des dés et des entiers, avec + - * / et des parenthèses. 4d6kh3 garde, 4d6dl1 écarte, 3d6! explose, 2d6ro1 relance une fois, 10d10>=8 compte. Aussi 4dF, max(d8,d6), une [étiquette] et un # commentaire.",
        ),
      ),
  },
  outcome: { total: out.number(t("Total", "Total")).key() },
  example: { expression: "3d6+2" },
  resolve({ expression }, { chance, tell, explaining }) {
    if (!explaining) return { total: chance.conclude(expression) };
    const { total, tidy, figures, details } = rollWithWorking(chance, expression);
    const { remarks = [], comment } = expression;
    for (const said of details) tell(say.detail({ said }));
    const plain = figures === tidy || figures === String(total);
    tell(plain ? say.total({ expression: tidy, total }) : say.working({ expression: tidy, figures, total }));
    for (const said of remarks) tell(say.remark({ said }));
    if (comment) tell(say.comment({ comment }));
    return { total };
  },
  headline: ({ total }) => headline({ total }),
  inLog: ({ total }, { expression }) =>
    inLog({ what: echo(formatExpression(expression)), headline: headline({ total }) }),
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
