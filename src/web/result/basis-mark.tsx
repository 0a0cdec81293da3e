import "./working.css";
import { BASES, type Basis } from "../../engine/steps.ts";
import { useSay } from "../app/language.ts";

export function BasisMark({ basis }: { basis: Basis }) {
  const say = useSay();
  return (
    <span className="basis" data-basis={basis} title={say(BASES[basis].meaning)}>
      {say(BASES[basis].name)}
    </span>
  );
}
