import { type Context, type Side, type Subject, t, type Wording } from "../../engine/index.ts";

const words = {
  vehicle: t(
    "If a vehicle is in the way, resolve the collision",
    "Si un véhicule est sur la trajectoire, résoudre la collision",
  ),
  obstacle: t(
    "If an obstacle is in the way, resolve the impact",
    "Si un obstacle est sur la trajectoire, résoudre le choc",
  ),
};

interface Impact {
  readonly level: number;
  readonly location: Side;
  readonly text: Wording;
  readonly subject?: Subject;
}

export function offerDamage({ level, location, text, subject = "actor" }: Impact, { offer }: Context): void {
  if (level > 0) offer({ rule: "avenir.vehicle-damage", input: { level, location }, text, subject });
}

export function offerRegainingControl(text: Wording, subject: Subject, { offer }: Context): void {
  offer({ rule: "avenir.driving-test", input: { regainControl: true }, text, subject });
}

/** Only the game master knows whether anything lies on the path. */
export function offerCollisions({ speed, spaces }: { speed?: number; spaces?: number }, { offer }: Context): void {
  offer({ rule: "avenir.collision", input: { speedA: speed, spacesA: spaces }, text: words.vehicle, optional: true });
  offer({ rule: "avenir.obstacle", input: { speed, spaces }, text: words.obstacle, optional: true });
}
