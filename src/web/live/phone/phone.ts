import { createContext, use, useMemo, useRef, useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { type Action, type Deed, type KnownEntity, type Offer, offerOf, type Prospect } from "../../../scenes.ts";
import type { Refusal } from "../../../text/refusal.ts";
import type { Texts } from "../../form/use-form.ts";
import { toast } from "../../ui/toast.tsx";
import type { Connection } from "../connection.ts";

/** What a player has tapped: someone, a wall at a `spot`, or a `spot` of the ground. */
export interface Aim {
  readonly target?: string | undefined;
  readonly spot?: Point | undefined;
}

/** What a deed waits for before it can be sent. */
export type Asking =
  | { readonly about: "choices"; readonly deed: Deed; readonly refusal?: Refusal }
  | { readonly about: "dice"; readonly deed: Deed; readonly need: NonNullable<Refusal["need"]> };

export type Tab = "play" | "sheet" | "workshop" | "dice" | "log";

export const NO_DRAWS = { dice: [], cards: [] } as const;

export type Phone = ReturnType<typeof usePhoneState>;

export const PhoneContext = createContext<Phone | undefined>(undefined);

export function usePhone(): Phone {
  const phone = use(PhoneContext);
  if (!phone) throw new Error("There is no phone here.");
  return phone;
}

/** Weighs deeds again only when they, or the view, have changed. */
export function useOffers(deeds: readonly Deed[]): Offer[] {
  const { prospect } = usePhone();
  return useMemo(() => deeds.map((deed) => offerOf(prospect, deed)), [prospect, deeds]);
}

function likeliestActor({ actors, acting }: Prospect): KnownEntity | undefined {
  const isActing = ({ name, within }: KnownEntity) => acting.includes(name) || acting.includes(within ?? "");
  return actors.find(isActing) ?? actors.find(({ down }) => !down) ?? actors[0];
}

/** What every part of a player's screen sees and can do. */
export function usePhoneState(connection: Connection, prospect: Prospect, isPaused: boolean) {
  const [tab, showTab] = useState<Tab>("play");
  const [chosen, choose] = useState<{ name: string; turn: string }>();
  const [tapped, aimAt] = useState<Aim>({});
  const [asking, ask] = useState<Asking>();
  const [isSending, setSending] = useState(false);
  const [sent, setSent] = useState(0);
  // It outlasts the dice tab.
  const freeRoll = useRef<Texts>({});
  const isUnderWay = useRef(false);
  const { view, actors } = prospect;
  // A choice holds until the turn passes to another of theirs.
  const turn = prospect.acting.join("\n");
  const isChosen = ({ name }: KnownEntity) =>
    name === chosen?.name && (turn === "" || turn === chosen.turn || prospect.acting.includes(name));
  const actor = actors.find(isChosen) ?? likeliestActor(prospect);
  const [evening, setEvening] = useState(view.evening);
  if (evening !== view.evening) {
    setEvening(view.evening);
    aimAt({});
    ask(undefined);
  }
  const isThere = [...view.entities, ...view.walls].some(({ name }) => name === tapped.target);

  /** One at a time, so that a second tap on a slow network doesn't do it twice. */
  async function send(action: Action): Promise<Refusal | "sent" | "busy"> {
    if (isUnderWay.current) return "busy";
    isUnderWay.current = true;
    setSending(true);
    const refusal = await connection.ask(action).finally(() => {
      isUnderWay.current = false;
      setSending(false);
    });
    if (refusal) return refusal;
    aimAt({});
    setSent((count) => count + 1);
    return "sent";
  }

  async function change(action: Action): Promise<void> {
    const outcome = await send(action);
    if (typeof outcome !== "string") toast(outcome.wording());
  }

  /** Gives back a refusal that asks for nothing. */
  async function attempt(deed: Deed, draws: Pick<Action, "dice" | "cards"> = view.physicalDice ? NO_DRAWS : {}) {
    const outcome = await send({ ...draws, chain: true, ...deed.action } as Action);
    if (outcome === "sent") ask(undefined);
    if (typeof outcome === "string") return undefined;
    if (outcome.need) ask({ about: "dice", deed, need: outcome.need });
    else if (outcome.missing && !asking) ask({ about: "choices", deed, refusal: outcome });
    else return outcome;
    return undefined;
  }

  async function play(offer: Offer): Promise<void> {
    const refusal = offer.mustChoose ? ask({ about: "choices", deed: offer }) : await attempt(offer);
    if (refusal) toast(refusal.wording());
  }

  /** A tap on someone: another of theirs acts from now on, and anyone else is aimed at. */
  function pick(name: string, spot?: Point): void {
    const own = actors.find((one) => one.name === name);
    if (own) choose({ name, turn });
    aimAt(own || (name === tapped.target && !spot) ? {} : { target: name, spot });
  }

  return {
    ...{ prospect, view, tab, actor, asking, sent, freeRoll, showTab, pick, aimAt, ask, change, attempt, play },
    aim: tapped.target === undefined || isThere ? tapped : {},
    isHeld: isSending || isPaused,
  };
}
