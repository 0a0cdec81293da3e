import { EXAMPLES } from "virtual:contents";
import { ArrowRight } from "lucide-react";
import { freshSeed } from "../../chance/generator.ts";
import { type FollowUp, gameOf, type Subject } from "../../engine/rule.ts";
import { type Text, t } from "../../text/language.ts";
import { render, type Value, type Wording } from "../../text/phrase.ts";
import { capitalised, useSay } from "../app/language.ts";
import { navigate } from "../app/router.ts";
import { Button } from "../ui/button.tsx";
import { isPhysical, type Play } from "./play.ts";
import { linkTo } from "./rule-link.ts";

const words = { next: t("Next", "Ensuite"), optional: t("optional", "facultatif") };

const SUBJECTS: Record<Subject, Text | undefined> = {
  actor: undefined,
  target: t("for the target", "pour la cible"),
  occupants: t("for each occupant", "pour chaque occupant"),
};

interface ListProps<Offered> {
  title: Text;
  followUps: readonly Offered[];
  whose: (followUp: Offered) => Value | undefined;
  onFollow: (followUp: Offered) => void;
}

export function FollowUpList<Offered extends { text: Wording; optional?: boolean | undefined }>({
  title,
  followUps,
  whose,
  onFollow,
}: ListProps<Offered>) {
  const say = useSay();
  if (followUps.length === 0) return null;
  return (
    <div className="follow-ups">
      <h3 className="eyebrow">{say(title)}</h3>
      {[...followUps.entries()].map(([place, followUp]) => {
        const notes = [whose(followUp), followUp.optional && words.optional].flatMap((note) =>
          note ? [say(note)] : [],
        );
        return (
          <Button key={place} className={followUp.optional ? "" : "due"} onPress={() => onFollow(followUp)}>
            <span>
              {say(followUp.text)}
              {notes.length > 0 && <small>{capitalised(notes.join(", "))}</small>}
            </span>
            <ArrowRight />
          </Button>
        );
      })}
    </div>
  );
}

/** What must follow a result is a chain. What merely may is a rule of its own, resolved in the same way as the result. */
export function FollowUps({ next, after }: { next: readonly FollowUp[]; after: Play }) {
  const { id, href, request } = after;
  const follow = ({ rule, input, text, optional }: FollowUp) => {
    const hasScenes = EXAMPLES.some(({ game }) => game === gameOf(request.rule));
    if (!optional && hasScenes)
      return navigate(href.replace("#/rule/", `#/chain/${id}/`), { followUp: render(text, "en") });
    const draws = isPhysical(request) && request.seed === undefined ? { dice: [] } : { seed: freshSeed() };
    navigate(linkTo({ rule, input, rulings: request.rulings, ...draws }, { draft: "auto" }));
  };
  return (
    <FollowUpList title={words.next} followUps={next} whose={({ subject }) => SUBJECTS[subject]} onFollow={follow} />
  );
}
