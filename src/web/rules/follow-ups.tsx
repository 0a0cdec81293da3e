import { ArrowRight } from "lucide-react";
import { freshSeed } from "../../chance/generator.ts";
import type { FollowUp, Subject } from "../../engine/rule.ts";
import { type Text, t } from "../../text/language.ts";
import { renderBoth } from "../../text/phrase.ts";
import { capitalised, useSay } from "../app/language.ts";
import { navigate } from "../app/router.ts";
import { Button } from "../ui/button.tsx";
import { type ChainLink, currentChainLink, type Pending } from "./chain.ts";
import { isPhysical } from "./play.ts";
import { linkTo, type RuleRequest } from "./rule-link.ts";

const words = {
  next: t("Next", "Ensuite"),
  waiting: t("Still to resolve", "Reste à résoudre"),
  optional: t("optional", "facultatif"),
};

const SUBJECTS: Record<Subject, Text | undefined> = {
  actor: undefined,
  target: t("for the target", "pour la cible"),
  occupants: t("for each occupant", "pour chaque occupant"),
};

interface Props {
  next: readonly FollowUp[];
  /** A follow-up is resolved in the same way as the request that it follows, and under the same rulings. */
  after: RuleRequest;
}

export function FollowUps({ next, after }: Props) {
  const say = useSay();
  const offered = next.map((followUp): Pending => ({ ...followUp, text: renderBoth(followUp.text) }));
  const waiting = currentChainLink()?.waiting ?? [];

  const follow = (chosen: Pending) => {
    const { rule, input } = chosen;
    const draws = isPhysical(after) && after.seed === undefined ? { dice: [] } : { seed: freshSeed() };
    const left = [...offered, ...waiting].filter((other) => other !== chosen && !other.optional);
    const chainLink: ChainLink = { waiting: left, passed: Object.keys(input).filter((name) => input[name] != null) };
    navigate(linkTo({ rule, input, rulings: after.rulings, ...draws }), { chainLink });
  };

  const list = (title: Text, followUps: readonly Pending[]) =>
    followUps.length > 0 && (
      <div className="follow-ups">
        <h3 className="eyebrow">{say(title)}</h3>
        {[...followUps.entries()].map(([place, followUp]) => {
          const notes = [SUBJECTS[followUp.subject], followUp.optional && words.optional].flatMap((note) =>
            note ? [say(note)] : [],
          );
          return (
            <Button key={place} className={followUp.optional ? "" : "due"} onPress={() => follow(followUp)}>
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

  return (
    <>
      {list(words.next, offered)}
      {list(words.waiting, waiting)}
    </>
  );
}
