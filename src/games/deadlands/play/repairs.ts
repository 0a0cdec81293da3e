import { bind, from, house, notAllowed, phrase, type StageView, steps, t } from "../../../engine/index.ts";
import { repair } from "../shooting/repair.ts";
import { lostOf } from "./breakdowns.ts";
import { MACHINES, type Machine, rideOf } from "./machines.ts";
import { type Character, character } from "./people.ts";
import { spend } from "./spending.ts";

const intact = phrase("{name} has no damage to mend.", "{name} n'a aucun dégât à réparer.");

const TOLD = {
  mended: t("The repair is done.", "La réparation est faite."),
  failed: t("The repair fails.", "La réparation échoue."),
};

const say = steps("deadlands.repairs", {
  onlyMalfunction: house(
    "The text only mends damage: a malfunction alone counts as one point of it.",
    "Le texte ne répare que des dégâts : une casse seule compte pour un point.",
  ),
});

/** For a machine that has none: it puts one point in the table's lightest row. */
const ANY_DURABILITY = 100;

const needsMending = ({ lost, malfunctions }: Machine) => lost > 0 || malfunctions.length > 0;

type Mending = { actor: Character | undefined; target: Machine | undefined };

const machineOf = ({ actor, target }: Mending, stage: StageView) => target ?? rideOf(stage, actor);

const ofMachine = (figure: (machine: Machine) => number | undefined) => ({
  about: t(
    "The target's, or else that of the actor's vehicle",
    "Celle de la cible, ou à défaut du véhicule de l'acteur",
  ),
  value(situation: Mending & { stage: StageView }) {
    const machine = machineOf(situation, situation.stage);
    return machine && figure(machine);
  },
});

export const repairBinding = bind(repair, {
  actor: [character],
  target: MACHINES,
  byOwner: true,
  inputs: {
    trait: from("actor", "tinkering"),
    durability: ofMachine(({ durability, lost }) => durability ?? (lost === 0 ? ANY_DURABILITY : undefined)),
    lost: ofMachine((machine) => Math.max(lostOf(machine), Number(needsMending(machine)))),
    tn: ofMachine(({ tn }) => tn),
  },
  writes: t(
    "The target's durability lost and, once it is whole, its malfunctions; the actor's money or, if they keep none, the owner's; the clock and the ledger.",
    "La durabilité perdue de la cible et, une fois celle-ci remise à neuf, ses casses ; l'argent de l'acteur ou, s'il n'a pas de bourse, du propriétaire ; l'horloge et le registre.",
  ),
  suits: ({ target }) => target !== undefined && needsMending(target),
  check(situation) {
    const machine = machineOf(situation, situation.stage);
    if (machine && !needsMending(machine) && situation.given.lost === undefined)
      throw notAllowed(intact({ name: machine.name }));
  },
  told: ({ outcome }) => (outcome.success ? TOLD.mended : TOLD.failed),
  apply(played, stage) {
    const { actor, input, outcome } = played;
    const machine = machineOf(played, stage);
    if (machine?.lost === 0 && needsMending(machine)) stage.tell(say.onlyMalfunction());
    if (machine && outcome.success) {
      const lost = lostOf(machine) - input.lost;
      stage.set(machine, { lost, malfunctions: lost > 0 ? machine.malfunctions : [] });
      if (machine.kind === "vehicle") stage.set(machine, { water: 0, patched: false });
    }
    const text = repair.headline(outcome, input);
    const owner = stage.find(character, machine?.owner);
    const payer = actor?.money === undefined && owner?.money !== undefined ? owner : actor;
    spend(stage, payer, { subject: machine?.name, text, minutes: outcome.minutes, money: outcome.cost });
  },
});
