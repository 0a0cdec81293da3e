import { DoorClosed, DoorOpen, Footprints, X } from "lucide-react";
import { Fragment, useMemo } from "react";
import { byChoice, choiceTitle, type KnownEntity, reasonNotToWalk } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { InHand } from "./in-hand.tsx";
import { Latest } from "./log-tab.tsx";
import { OfferList } from "./offer-list.tsx";
import { usePhone } from "./phone.ts";
import { Health } from "./sheet-tab.tsx";

const words = {
  due: t("Your roll", "À vous de lancer"),
  nobody: t("The game master has yet to give you a character.", "Le MJ ne vous a pas encore confié de personnage."),
  here: t("This place", "Cet endroit"),
  go: t("Go there", "Y aller"),
  open: phrase("Open: {name}", "Ouvrir : {name}"),
  close: phrase("Close: {name}", "Fermer : {name}"),
  cancel: t("Cancel", "Annuler"),
  nothing: t("There is nothing to do with that now.", "Rien à faire ici pour l'instant."),
  hint: t(
    "Tap someone to act on them, or the ground to go there.",
    "Touchez une cible pour agir, ou le sol pour y aller.",
  ),
};

function Doors({ only }: { only?: string | undefined }) {
  const say = useSay();
  const { prospect, isHeld, change } = usePhone();
  const doors = useMemo(() => prospect.doors, [prospect]).filter(({ name }) => only === undefined || name === only);
  return doors.map(({ name, open }) => (
    <Button
      key={name}
      icon={open ? DoorClosed : DoorOpen}
      isDisabled={isHeld}
      onPress={() => change({ type: "door", name, to: open ? "close" : "open" })}
    >
      {say((open ? words.close : words.open)({ name }))}
    </Button>
  ));
}

function Aimed({ actor }: { actor: KnownEntity }) {
  const say = useSay();
  const { prospect, view, aim, isHeld, aimAt, change } = usePhone();
  const { target, spot } = aim;
  const deeds = useMemo(
    () =>
      spot && target === undefined ? prospect.deedsAt(actor.name, spot) : prospect.deeds(actor.name, target, spot),
    [prospect, actor, target, spot],
  );
  const entity = view.entities.find(({ name }) => name === target);
  const goal = target === undefined && prospect.canWalk(actor.name) && spot;
  const hindrance = goal ? reasonNotToWalk(prospect, actor.name, goal) : undefined;
  return (
    <>
      <div className="aimed">
        <h2>{target ?? say(words.here)}</h2>
        <IconButton icon={X} label={say(words.cancel)} onPress={() => aimAt({})} />
      </div>
      {goal && (
        <Button
          variant="primary"
          icon={Footprints}
          isDisabled={isHeld || hindrance !== undefined}
          onPress={() => change({ type: "move", name: actor.name, ...goal })}
        >
          {say(words.go)}
        </Button>
      )}
      {hindrance && <p className="hint">{say(hindrance)}</p>}
      {target !== undefined && <Doors only={target} />}
      <OfferList deeds={deeds} />
      {deeds.length === 0 && !goal && entity && <p className="hint">{say(words.nothing)}</p>}
      {entity && <Health entity={entity} />}
    </>
  );
}

function AtEase({ actor }: { actor: KnownEntity }) {
  const say = useSay();
  const { prospect } = usePhone();
  const [due, deeds] = useMemo(() => [byChoice(prospect.due), prospect.atEase(actor.name)], [prospect, actor]);
  return (
    <>
      <InHand actor={actor} />
      {due.length > 0 && (
        <section className="due stack tight" aria-label={say(words.due)}>
          {[...due.entries()].map(([place, ways]) => (
            <Fragment key={place}>
              {ways[0].choice !== undefined && <h2 className="eyebrow">{say(choiceTitle(ways[0].call))}</h2>}
              <OfferList deeds={ways} isPressing />
            </Fragment>
          ))}
        </section>
      )}
      <Latest />
      <Doors />
      <OfferList deeds={deeds} />
      {prospect.canWalk(actor.name) && <p className="hint">{say(words.hint)}</p>}
    </>
  );
}

export function PlayTab() {
  const say = useSay();
  const { actor, aim } = usePhone();
  if (actor) return aim.target !== undefined || aim.spot ? <Aimed actor={actor} /> : <AtEase actor={actor} />;
  return (
    <>
      <p className="hint">{say(words.nobody)}</p>
      <Latest />
    </>
  );
}
