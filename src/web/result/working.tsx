import "./working.css";
import { Scale } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";
import { inOrderOfPlay } from "../../engine/display.ts";
import type { ResponseDraw } from "../../engine/response.ts";
import type { Basis } from "../../engine/steps.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { capitalised, useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { Die } from "../draws/die.tsx";
import { PlayingCard } from "../draws/playing-card.tsx";
import { BasisMark } from "./basis-mark.tsx";
import type { RulingChoice } from "./ruling-switch.tsx";

const RulingDialog = onDemand(async () => (await import("./ruling-dialog.tsx")).RulingDialog);

const words = {
  switch: t("Change the ruling", "Changer l'arbitrage"),
  more: phrase("and {count} more", "et {count} de plus"),
};

const MOST_DICE_DRAWN = 60;

export interface ShownStep {
  readonly text: string;
  readonly basis: Basis;
  readonly ruling?: string | undefined;
}

function Handful({ draw }: { draw: ResponseDraw }) {
  const say = useSay();
  const hidden = "faces" in draw ? draw.faces.length - MOST_DICE_DRAWN : 0;
  return (
    <li className="handful">
      {"cards" in draw
        ? draw.cards.map((card) => <PlayingCard key={card} card={card} />)
        : [...draw.faces.slice(0, MOST_DICE_DRAWN).entries()].map(([place, face]) => (
            <Die key={place} die={draw} face={face} />
          ))}
      {hidden > 0 && <b>{say(words.more({ count: hidden }))}</b>}
      <span className="hint">{capitalised(draw.text)}</span>
    </li>
  );
}

interface Props {
  steps: readonly ShownStep[];
  draws: readonly ResponseDraw[];
  /** Lets a step that rests on a ruling switch it. */
  rulings?: RulingChoice | undefined;
}

/** The steps and draws of a result, whose texts are already in the user's language. */
export function Working({ steps, draws, rulings }: Props) {
  const say = useSay();
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      <ol className="working">
        {[...inOrderOfPlay(steps, draws).entries()].map(([place, line]) =>
          "draw" in line ? (
            <Handful key={place} draw={line.draw} />
          ) : (
            <li key={place} data-basis={line.step.basis}>
              {line.step.text} <BasisMark basis={line.step.basis} />{" "}
              {rulings && line.step.ruling && (
                <Button className="switch-ruling" onPress={() => setOpenId(line.step.ruling)}>
                  <Scale />
                  {say(words.switch)}
                </Button>
              )}
            </li>
          ),
        )}
      </ol>
      {openId && rulings && <RulingDialog id={openId} choice={rulings} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
