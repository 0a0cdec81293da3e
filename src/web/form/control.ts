import type { Field, FieldShape } from "../../engine/fields/field.ts";
import type { Homebrew } from "../../engine/table.ts";

export interface ControlProps<Kind extends FieldShape["kind"] = FieldShape["kind"]> {
  field: Field;
  shape: Extract<FieldShape, { kind: Kind }>;
  homebrew: Homebrew;
  text: string;
  /** What the field stands at, in its JSON form: typed, supplied or by default. */
  value: unknown;
  onChange: (text: string) => void;
  /** For the element that the label names. */
  target: { id: string; name: string; "aria-invalid": boolean; "aria-describedby": string | undefined };
}
