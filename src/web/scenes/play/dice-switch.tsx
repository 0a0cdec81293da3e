import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { diceMode } from "../table/table.ts";

const OWN = t("My dice", "Mes dés");

export function DiceSwitch() {
  const say = useSay();
  return (
    <label className="labelled-switch">
      {say(OWN)}
      <input
        type="checkbox"
        className="switch"
        checked={useStore(diceMode) === "own"}
        onChange={(event) => diceMode.set(event.target.checked ? "own" : "roll")}
      />
    </label>
  );
}
