import { t } from "../../text/language.ts";
import type { AnySheet, Kind } from "./kind.ts";
import { RANGE_SOURCE } from "./line-of-fire.ts";
import type { StageView } from "./stage.ts";

type Armed = AnySheet & { readonly weaponDamage?: number | undefined; readonly shooting?: number | undefined };

interface Aim {
  readonly actor: Armed | undefined;
  readonly target: AnySheet | undefined;
  readonly stage: StageView;
}

/** What the shots of the games with cars share. Their actor is a vehicle, or a person who may be aboard one. */
export function gunfire(vehicle: Kind, character: Kind) {
  const gunnerOf = ({ actor, stage }: Aim): Armed | undefined =>
    actor?.kind === vehicle.id ? stage.pilot(actor, character) : actor;
  const rideOf = ({ actor, stage }: Aim): Armed | undefined =>
    actor?.kind === vehicle.id ? actor : stage.carrier(actor, vehicle);
  return {
    inputs: {
      damage: {
        about: t(
          "The actor's weapon, or else that of its vehicle or its driver",
          "L'arme de l'acteur, ou à défaut celle de son véhicule ou de son conducteur",
        ),
        value: (aim: Aim) => aim.actor?.weaponDamage ?? rideOf(aim)?.weaponDamage ?? gunnerOf(aim)?.weaponDamage,
      },
      skill: {
        about: t("The actor's shooting, or its driver's", "Le tir de l'acteur, ou celui de son conducteur"),
        value: (aim: Aim) => gunnerOf(aim)?.shooting,
      },
      distance: RANGE_SOURCE,
    },
    isAtAnother: (aim: Aim) => rideOf(aim)?.id !== aim.target?.id,
  };
}
