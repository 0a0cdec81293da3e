import "./conditions.css";
import { X } from "lucide-react";

/** Each condition by its name. Those of someone who is down have a cross, as their token does. */
export function Conditions({ conditions, down }: { conditions: readonly string[]; down: boolean }) {
  return (
    <span className={down ? "named-conditions down" : "named-conditions"}>
      {conditions.map((condition) => (
        <span key={condition}>
          {down && <X aria-hidden />}
          {condition}{" "}
        </span>
      ))}
    </span>
  );
}
