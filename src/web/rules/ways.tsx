import { ChartColumn, Dices, Equal, Hand } from "lucide-react";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";

export type Way = "roll" | "dice" | "odds";

const words = {
  roll: t("Roll", "Lancer"),
  resolve: t("Resolve", "Résoudre"),
  dice: t("My dice", "Mes dés"),
  odds: t("Odds", "Chances"),
};

interface Props {
  way: Way;
  /** These inputs call for no die and no card. */
  isCertain: boolean;
  withOdds?: boolean;
  onPress: (way: Way) => void;
}

export function Ways({ way, isCertain, withOdds = true, onPress }: Props) {
  const say = useSay();
  return (
    <div className="ways">
      <Button variant="primary" icon={isCertain ? Equal : Dices} onPress={() => onPress("roll")}>
        {say(isCertain ? words.resolve : words.roll)}
      </Button>
      <Button icon={Hand} aria-pressed={way === "dice"} onPress={() => onPress("dice")}>
        {say(words.dice)}
      </Button>
      {withOdds && (
        <Button icon={ChartColumn} aria-pressed={way === "odds"} onPress={() => onPress("odds")}>
          {say(words.odds)}{" "}
        </Button>
      )}
    </div>
  );
}
