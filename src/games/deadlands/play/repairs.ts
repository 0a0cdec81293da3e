import { bind, from, notAllowed, phrase, type StageView, t } from "../../../engine/index.ts";
import { repair } from "../shooting/repair.ts";
import { lostBy, lostOf } from "./breakdowns.ts";
import { rideOf, type Vehicle, vehicle } from "./machines.ts";
import { type Character, character } from "./people.ts";
import { about, spend } from "./spending.ts";

const intact = phrase("{name} has no damage to mend.", "{name} n'a aucun dégât à réparer.");

type Mending = { actor: Character | undefined; target: Vehicle | undefined };

const machineOf = ({ actor, target }: Mending, stage: StageView) => target ?? rideOf(stage, actor);

const ofMachine = (name: "durability" | "tn") => ({
  about: t(
    "The target's, or else that of the actor's vehicle",
    "Celle de la cible, ou à défaut du véhicule de l'acteur",
  ),
  value: (situation: Mending & { stage: StageView }) => machineOf(situation, situation.stage)?.[name],
});

export const repairBinding = bind(repair, {
  actor: [character],
  target: [vehicle],
  inputs: {
    trait: from("actor", "tinkering"),
    durability: ofMachine("durability"),
    lost: lostBy((situation: Mending & { stage: StageView }) => machineOf(situation, situation.stage)),
    tn: ofMachine("tn"),
  },
  writes: t(
    "The target's durability lost, the actor's money, the clock and the ledger.",
    "La durabilité perdue de la cible, l'argent de l'acteur, l'horloge et le registre.",
  ),
  suits: ({ target }) => (target?.lost ?? 0) > 0,
  check(situation) {
    const machine = machineOf(situation, situation.stage);
    if (machine?.lost === 0 && situation.given.lost === undefined) throw notAllowed(intact({ name: machine.name }));
  },
  apply(played, stage) {
    const { actor, input, outcome } = played;
    const machine = machineOf(played, stage);
    if (machine && outcome.success)
      stage.set(machine, { lost: lostOf(machine) - input.lost, water: 0, patched: false });
    const text = about(machine?.name, repair.headline(outcome, input));
    spend(stage, actor, { text, minutes: outcome.minutes, money: outcome.cost });
  },
});
