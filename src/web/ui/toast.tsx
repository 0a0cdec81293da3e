import "./notice.css";
import { useEffect } from "react";
import { t } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { Store, useStore } from "../app/store.ts";
import { Button } from "./button.tsx";

const UNDO = t("Undo", "Annuler");
const SECONDS = { toRead: 3, toUndo: 12 };

const current = new Store<{ message: Wording; undo: (() => void) | undefined } | undefined>(undefined);

/** Confirms an action for a few seconds, with a way back if there is one. */
export const toast = (message: Wording, undo?: () => void): void => current.set({ message, undo });

const dismiss = () => current.set(undefined);

export function Toast() {
  const say = useSay();
  const shown = useStore(current);

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(dismiss, 1000 * (shown.undo ? SECONDS.toUndo : SECONDS.toRead));
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return null;
  const undo = () => {
    dismiss();
    shown.undo?.();
  };
  return (
    <div className="toast">
      <p>{say(shown.message)}</p>
      {shown.undo && <Button onPress={undo}>{say(UNDO)}</Button>}
    </div>
  );
}
