import "../../scenes/play/calls.css";
import { SlidersHorizontal, X } from "lucide-react";
import { useMemo } from "react";
import { Button as AriaButton } from "react-aria-components";
import { type Action, chanceIn, type Deed, type Offer, readerOf, sureResultOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { chanceText } from "../../odds/chance-text.ts";
import { useOdds } from "../../odds/use-odds.ts";
import { IconButton } from "../../ui/button.tsx";
import { useOffers, usePhone } from "./phone.ts";

const words = {
  options: phrase("Options: {title}", "Options : {title}"),
  setAside: phrase("Set aside: {title}", "Écarter : {title}"),
  guess: t("a guess", "estimation"),
};

/** The chance that each succeeds, once the worker has counted it. */
export function useChances(offers: readonly Offer[]): (number | undefined)[] {
  const requests = offers.flatMap(({ odds }) => odds?.request ?? []);
  const { answers } = useOdds(requests);
  return offers.map(({ odds }) => {
    const answer = odds && answers[requests.indexOf(odds.request)];
    return answer?.ok ? chanceIn(answer) : undefined;
  });
}

export function Chance({ offer, chance }: { offer: Offer; chance: number | undefined }) {
  const [say, lang] = [useSay(), useLang()];
  if (chance === undefined) return null;
  return (
    <span className="offer-chance">
      <b>{chanceText(chance, lang)}</b>
      {offer.odds?.isGuess && <small>{say(words.guess)}</small>}
    </span>
  );
}

/** The speed that it is sure to give. */
function Result({ offer: { call, reasons, mustChoose } }: { offer: Offer }) {
  const [lang, { scene }] = [useLang(), usePhone().prospect];
  const isOpen = reasons.length === 0 && !mustChoose;
  const result = useMemo(() => isOpen && sureResultOf(readerOf(scene), call, lang), [isOpen, scene, call, lang]);
  return result && <span className="offer-result">→ {result}</span>;
}

/** A place is given on the map. */
export const typedChoices = ({ choices }: Offer) =>
  Object.fromEntries(Object.entries(choices).filter(([name]) => name !== "x" && name !== "y"));

interface Props {
  deeds: readonly (Deed & { readonly dismissal?: Action | undefined })[];
  isPressing?: boolean;
}

/** Each is done in one tap, or greyed with its reason. */
export function OfferList({ deeds, isPressing = false }: Props) {
  const say = useSay();
  const { actor, aim, isHeld, play, ask, change } = usePhone();
  const offers = useOffers(deeds);
  const chances = useChances(offers);
  const obvious = [actor?.name, actor?.within, aim.target];
  if (offers.length === 0) return null;
  return (
    <ul className="calls">
      {[...offers.entries()].map(([place, offer]) => {
        const { call, reasons, mustChoose } = offer;
        const [title, dismissal] = [capitalised(say(offer.title)), deeds[place]?.dismissal];
        const parts = [call.actor, call.target].filter((name) => name && (isPressing || !obvious.includes(name)));
        return (
          <li key={place} className={isPressing ? "call pressing" : "call"} data-rule={call.rule}>
            <AriaButton className="call-main" isDisabled={isHeld || reasons.length > 0} onPress={() => play(offer)}>
              <span>
                <b>{mustChoose ? `${title}…` : title}</b>
                {parts.length > 0 && <small>{parts.join(" → ")}</small>}
                {reasons.length > 0 && <small className="reason">{[...new Set(reasons.map(say))].join(" ")}</small>}
              </span>
              <Result offer={offer} />
              <Chance offer={offer} chance={chances[place]} />
            </AriaButton>
            {!mustChoose && Object.keys(typedChoices(offer)).length > 0 && (
              <IconButton
                icon={SlidersHorizontal}
                label={say(words.options({ title }))}
                onPress={() => ask({ about: "choices", deed: offer })}
              />
            )}
            {dismissal && (
              <IconButton
                icon={X}
                label={say(words.setAside({ title }))}
                isDisabled={isHeld}
                onPress={() => change(dismissal)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
