import { Button } from "react-aria-components";
import { formatChance } from "../../text/format.ts";
import { capitalised, useLang } from "../app/language.ts";

export interface ListedBar {
  readonly label: string;
  /** Undefined where the rule refuses. */
  readonly chance: number | undefined;
  readonly isPicked?: boolean;
  readonly onPick?: () => void;
}

/** Chances by name, as lying bars. */
export function BarList({ bars, heading }: { bars: readonly ListedBar[]; heading?: string | undefined }) {
  const lang = useLang();
  return (
    <div className="bar-list">
      {heading && <h3 className="eyebrow">{heading}</h3>}
      {[...bars.entries()].map(([place, { label, chance, isPicked, onPick }]) => {
        const content = (
          <>
            <span>{capitalised(label)}</span>
            <b>{chance === undefined ? "—" : formatChance(chance, lang)}</b>
            <span className="bar">
              <span style={{ width: `${100 * (chance ?? 0)}%` }} />
            </span>
          </>
        );
        return onPick ? (
          <Button key={place} aria-pressed={isPicked} onPress={onPick}>
            {content}
          </Button>
        ) : (
          <div key={place}>{content}</div>
        );
      })}
    </div>
  );
}
