import type { Text } from "../text/language.ts";
import { renderBoth } from "../text/phrase.ts";
import { type Need, Refusal, type RefusalCode } from "../text/refusal.ts";

/** A refusal as it crosses the network, in both languages. */
export interface SentRefusal {
  readonly code: RefusalCode;
  readonly reason: Text;
  readonly field?: string | undefined;
  readonly label?: Text | undefined;
  readonly missing: boolean;
  readonly need?: Need<Text> | undefined;
}

export const sendable = ({ code, reason, field, label, missing, need }: Refusal): SentRefusal => ({
  code,
  reason: renderBoth(reason),
  field,
  label: label && renderBoth(label),
  missing,
  need: need && { ...need, text: renderBoth(need.text) },
});

export const received = ({ code, reason, ...details }: SentRefusal): Refusal => new Refusal(code, reason, details);
