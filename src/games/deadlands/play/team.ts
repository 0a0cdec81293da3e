import { badInput, type Call, field, phrase, quote, type StageView, t, type Wording } from "../../../engine/index.ts";
import { MOST_ASSISTANTS } from "../gizmos/invention.ts";
import { type Character, character, names } from "./people.ts";

const words = {
  unfit: phrase(
    "{name} is not a character with this trait: {trait}.",
    "{name} n'est pas un personnage doté de ce trait : {trait}.",
  ),
  mismatch: t(
    "it names more people than there are assistants' dice.",
    "elle nomme plus de personnages qu'il n'y a de dés d'assistants.",
  ),
  chief: phrase(
    "{name} leads the work, and can't assist in it too.",
    "{name} dirige les travaux, et ne peut pas aussi y aider.",
  ),
  twice: phrase("{name} is there twice.", "{name} y figure deux fois."),
};

const OPTIONS = {
  team: names(t("Team", "Équipe"), "character").explained(
    t("The assistants, by name.", "Les assistants, par leur nom."),
  ),
  /** Stands in a scene for the rule's own input, which takes dice alone. */
  assistants: field
    .list(t("Assistants", "Assistants"), field.text(t("Name or dice", "Nom ou dés"), 100), MOST_ASSISTANTS)
    .prominent()
    .explained(t("Each one's name, or dice such as 2d6.", "Le nom de chacun, ou ses dés, comme 2d6.")),
};

type List = keyof typeof OPTIONS;
type Trait = "science" | "tinkering";

interface Crew {
  readonly actor: Character | undefined;
  readonly target: { readonly name: string } | undefined;
  readonly given: Partial<Record<List, readonly string[] | undefined>>;
  readonly stage: StageView;
}

const refuse = (list: List, reason: Wording) => badInput(list, reason).about(list, OPTIONS[list].label);

function checkMembers({ actor, stage }: Crew, team: readonly string[], list: List): void {
  const people = team.flatMap((name) => stage.find(character, name) ?? []);
  for (const [place, { id, name }] of people.entries()) {
    if (id === actor?.id) throw refuse(list, words.chief({ name }));
    if (people.findIndex((other) => other.id === id) < place) throw refuse(list, words.twice({ name }));
  }
}

function diceOf(crew: Crew, team: readonly string[], trait: Trait, list: List): string[] {
  checkMembers(crew, team, list);
  return team.map((name) => {
    const dice = crew.stage.find(character, name)?.[trait];
    if (!dice) throw refuse(list, words.unfit({ name: quote(name), trait: character.fields[trait].label }));
    return dice;
  });
}

const LIKE_DICE = /^[\d\s]*d\s*\d/i;

/** The hooks of a rule that takes assistants. Those who are named come first in it, so that a joker finds its owner. */
export const teamwork = (rule: string, trait: Trait) => ({
  options: OPTIONS,
  dice: {
    about: t("The dice of those whom “team” names", "Les dés des membres de l'équipe"),
    value: (crew: Crew) => crew.given.team && diceOf(crew, crew.given.team, trait, "team"),
  },
  spread(crew: Crew): Call[] | undefined {
    const { actor, target, given, stage } = crew;
    const { assistants = [], team = [] } = given;
    const named = assistants.filter((one) => stage.find(character, one) || !LIKE_DICE.test(one));
    if (named.length === 0) return undefined;
    const all = [...team, ...named];
    const dice = [...diceOf(crew, all, trait, "assistants"), ...assistants.filter((one) => !named.includes(one))];
    return [{ rule, actor: actor?.name, target: target?.name, input: { ...given, team: all, assistants: dice } }];
  },
  check(crew: Crew): void {
    const { team, assistants } = crew.given;
    if (!team || !assistants) return;
    if (team.length > assistants.length) throw refuse("team", words.mismatch);
    checkMembers(crew, team, "team");
  },
});
