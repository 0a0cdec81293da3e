import "./pointing.css";
import { Pointer } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import type { Pointed } from "../../../live/protocol.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import type { Store } from "../../app/store.ts";
import { IconButton } from "../../ui/button.tsx";
import { onPaper } from "./camera.ts";

const MASTER = t("Game master", "MJ");
const POINT = t("Point at a place", "Montrer un endroit");
const SHOWN_FOR = 4000;

/** At a live table, anyone can show a place on everyone's map. */
export interface Pointing {
  readonly pointed: Pick<Store<Pointed | undefined>, "get" | "subscribe">;
  point(place: Point): void;
}

export const PointingContext = createContext<Pointing | undefined>(undefined);

/** The place that someone is pointing at just now. */
function usePointed(): Pointed | undefined {
  const pointed = use(PointingContext)?.pointed;
  const [shown, show] = useState<Pointed>();
  useEffect(() => {
    let last = pointed?.get();
    return pointed?.subscribe(() => {
      if (pointed.get() !== last) show(pointed.get());
      last = pointed.get();
    });
  }, [pointed]);
  useEffect(() => {
    const timer = shown && setTimeout(() => show(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}

/** What a live table changes in a map: one more button, after which the next tap points. */
export function usePointing(buttons: ReactNode) {
  const [say, pointing] = [useSay(), use(PointingContext)];
  const [isArmed, arm] = useState(false);
  if (!pointing) return {};
  const children = (
    <>
      <IconButton icon={Pointer} label={say(POINT)} aria-pressed={isArmed} onPress={() => arm(!isArmed)} />
      {buttons}
    </>
  );
  function onGround(place: Point): void {
    arm(false);
    pointing?.point(place);
  }
  return { children, ...(isArmed && { onGround, wantsPlace: true, pen: undefined }) };
}

export function PointedPlace({ scale }: { scale: number }) {
  const [say, pointed] = [useSay(), usePointed()];
  if (!pointed) return null;
  const { x, y } = onPaper(pointed, scale);
  return (
    <g className="pointed" transform={`translate(${x} ${y})`}>
      <circle r={16} />
      <circle r={3} />
      <text y={-24}>{pointed.player ?? say(MASTER)}</text>
    </g>
  );
}
