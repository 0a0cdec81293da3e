import "./conditions.css";
import { Skull } from "lucide-react";

/** Each condition by its name. Those of someone who is down stand out by their shape too, and not by colour alone. */
export function Conditions({ conditions, down }: { conditions: readonly string[]; down: boolean }) {
  return (
    <span className={down ? "named-conditions down" : "named-conditions"}>
      {down && <Skull aria-hidden />}
      {conditions.map((condition) => (
        <span key={condition}>{condition} </span>
      ))}
    </span>
  );
}
