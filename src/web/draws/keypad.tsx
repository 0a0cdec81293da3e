import { Check, Delete } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";
import { differentFaces, type Faces } from "../../chance/faces.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { DieShape } from "./die.tsx";

const words = { erase: t("Erase", "Effacer"), enter: t("Enter this face", "Valider cette face") };

const MOST_KEYS = 30;
const DIGITS = [..."123456789"];

interface Props {
  die: Faces;
  onFace: (face: number) => void;
}

/** For a die with too many faces to show, such as the d100, on which 00 is the highest. */
function DigitPad({ die: { sides }, onFace }: Props) {
  const say = useSay();
  const [digits, setDigits] = useState("");
  const face = sides === 100 && digits === "00" ? 100 : Number(digits);
  const enter = () => {
    if (face === 0) return;
    setDigits("");
    onFace(face);
  };
  const digitKey = (digit: string) => (
    <Button key={digit} className="key" onPress={() => Number(digits + digit) <= sides && setDigits(digits + digit)}>
      {digit}
    </Button>
  );
  return (
    <div className="keypad digits">
      <output>{digits || "…"}</output>
      {DIGITS.map(digitKey)}
      <Button className="key" aria-label={say(words.erase)} onPress={() => setDigits(digits.slice(0, -1))}>
        <Delete />
      </Button>
      {digitKey("0")}
      <Button className="key enter" aria-label={say(words.enter)} onPress={enter}>
        <Check />
      </Button>
    </div>
  );
}

export function Keypad({ die, onFace }: Props) {
  if (die.sides > MOST_KEYS && !die.faceValues) return <DigitPad die={die} onFace={onFace} />;
  const faces = differentFaces(die);
  const columns = faces.length <= 6 && faces.length !== 4 ? 3 : faces.length % 5 === 0 ? 5 : 4;
  return (
    <div className="keypad" style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
      {faces.map((face) => (
        <Button key={face} className="key" aria-label={String(face)} onPress={() => onFace(face)}>
          <DieShape die={die} face={face} />
        </Button>
      ))}
    </div>
  );
}
