import { Users } from "lucide-react";
import { useState } from "react";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { diceMode, rollsInSecret, useTable } from "../table/table.ts";

const words = {
  own: t("My dice", "Mes dés"),
  secret: t("In secret", "En secret"),
  players: t("The players' dice", "Les dés des joueurs"),
  help: t(
    "Switch on those who throw physical dice: their faces will be asked for. Fracas rolls for the others.",
    "Indiquez qui lance de vrais dés : Fracas vous demandera leurs résultats, et lancera pour les autres.",
  ),
};

export function Switch({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }) {
  return (
    <label className="labelled-switch row spread">
      {label}
      <input type="checkbox" className="switch" checked={isOn} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}

function PlayersDice({ onClose }: { onClose(): void }) {
  const say = useSay();
  const { view, change } = useTable();
  return (
    <Dialog title={say(words.players)} onClose={onClose}>
      <p className="hint">{say(words.help)}</p>
      {view.players.map(({ name, physicalDice }) => (
        <Switch
          key={name}
          label={name}
          isOn={physicalDice}
          onChange={(physical) => change({ type: "dice", player: name, physical })}
        />
      ))}
    </Dialog>
  );
}

/** Physical or rolled dice: the game master's choice, and each player's. */
export function DiceSwitch() {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const isOwn = useStore(diceMode) === "own";
  return (
    <div className="dice-choices">
      <Switch label={say(words.secret)} isOn={useStore(rollsInSecret)} onChange={(isOn) => rollsInSecret.set(isOn)} />
      <Switch label={say(words.own)} isOn={isOwn} onChange={(isOn) => diceMode.set(isOn ? "own" : "roll")} />
      {useTable().view.players.length > 0 && (
        <IconButton icon={Users} label={say(words.players)} onPress={() => setOpen(true)} />
      )}
      {isOpen && <PlayersDice onClose={() => setOpen(false)} />}
    </div>
  );
}
