import { ToggleButton } from "react-aria-components";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { usePhone } from "./phone.ts";

const PRESENT = t("In the scene", "Dans la scène");

/** A name is easier to hit than a token, and not everyone is on the map. */
export function Present() {
  const say = useSay();
  const { prospect, view, actor, aim, pick } = usePhone();
  const { actors } = prospect;
  const others = view.entities.filter(
    (entity) => entity.token && entity.token !== "planet" && !actors.includes(entity),
  );
  const rank = ({ token, down, within }: (typeof others)[number]) => (token === "block" ? 2 : Number(down || !!within));
  return (
    <fieldset className="present" aria-label={say(PRESENT)}>
      {[...(actors.length > 1 ? actors : []), ...others.sort((one, other) => rank(one) - rank(other))].map(
        ({ name, own, down }) => (
          <ToggleButton
            key={name}
            className={`button small ${own ? "own" : ""} ${down ? "down" : ""}`}
            isSelected={name === actor?.name || name === aim.target}
            onPress={() => pick(name)}
          >
            {name}
          </ToggleButton>
        ),
      )}
    </fieldset>
  );
}
