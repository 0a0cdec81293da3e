import { type Binding, bind, defineRule, irregular, note, out, phrase, t } from "../../../engine/index.ts";
import { artillery } from "../artillery/artillery.ts";
import { canister } from "../artillery/canister.ts";
import { GUN } from "../artillery/guns.ts";
import { test } from "../basics/test.ts";
import { bomb } from "../shooting/bomb.ts";
import { shootVehicle } from "../shooting/shoot-vehicle.ts";
import { brake } from "../vehicles/brake.ts";
import { climb } from "../vehicles/climb.ts";
import { ram } from "../vehicles/ram.ts";
import { turn } from "../vehicles/turn.ts";
import { type Cost, costing, type Doing } from "./costs.ts";
import { unloaded } from "./gun-crew.ts";
import { gun, vehicle } from "./machines.ts";
import { character } from "./people.ts";
import { shootPerson } from "./shoot-person.ts";

const words = {
  left: phrase(
    "The shot takes {left|# more action|# more actions}.",
    "Il faut encore {left|# action|# actions} pour tirer.",
  ),
  ready: phrase("{name} is ready: the next action is the shot.", "{name} : il ne reste plus qu'à tirer."),
};

// Source: deadlands.txt, line 286.
const serveGun = defineRule({
  id: "deadlands.serve-gun",
  title: t("Serve the gun", "Servir la pièce"),
  summary: t(
    "One of the crew spends an action towards the gun's next shot.",
    "Un servant consacre une action au prochain tir de la pièce.",
  ),
  input: { speed: GUN.speed, served: gun.fields.served.default(0) },
  outcome: { left: out.number(t("Actions left", "Actions restantes")).key() },
  notes: [
    note(
      "reading",
      "The last action is the shot itself, and the chief gunner's. Canister takes as long as a ball.",
      "La dernière action est le tir lui-même, et revient au chef de tir. La mitraille demande autant d'actions qu'un boulet.",
    ),
  ],
  example: { speed: 3 },
  resolve: ({ speed, served }) => ({ left: Math.max(1, speed - served - 1) }),
  headline: ({ left }) => words.left({ left }),
});

const personIn = ({ actor, stage }: Doing) => stage.find(character, actor?.name);
const driverIn = ({ actor, stage }: Doing) => stage.pilot(stage.find(vehicle, actor?.name), character);

/** The gun that is named, or else the one whose chief gunner acts. */
const gunIn = ({ actor, stage }: Doing) =>
  stage.find(gun, actor?.name) ?? (actor && stage.naming(actor, gun, "gunner")[0]);
const gunServed = (doing: Doing) => (doing.target ? doing.stage.find(gun, doing.target.name) : gunIn(doing));

const fromGun = (name: "speed" | "served") => ({
  about: t(
    "The target gun's, or else that of the actor's own",
    "Celle de la pièce visée, ou à défaut de celle de l'acteur",
  ),
  value: (doing: Doing) => gunServed(doing)?.[name],
});

export const serveBinding = bind(serveGun, {
  actor: [character],
  target: [gun],
  alone: true,
  inputs: { speed: fromGun("speed"), served: fromGun("served") },
  writes: t(
    "The actor's highest card, and the gun's count.",
    "La plus haute carte de l'acteur, et le compte de la pièce.",
  ),
  suits: (doing) => gunServed(doing)?.loaded === true,
  objections(doing) {
    const piece = gunServed(doing);
    if (!piece) return [];
    const { name, served = 0, speed } = piece;
    return [unloaded(piece) || (served >= speed - 1 && irregular(words.ready({ name })))];
  },
  apply(played, stage) {
    const piece = gunServed({ ...played, given: {}, stage });
    if (piece) stage.set(piece, { served: played.input.served + 1 });
  },
});

function shot(doing: Doing): Cost | undefined {
  const [piece, { given, stage }] = [gunIn(doing), doing];
  if (given.sameShot) return undefined;
  const actions = Number(given.speed ?? piece?.speed ?? GUN.speed.fallback) - Number(given.rushed ?? 0);
  const payer = personIn(doing) ?? stage.find(character, piece?.gunner);
  return { payer, cards: Math.max(1, actions - (piece?.served ?? 0)), at: piece };
}

const oneCard = (doing: Doing): Cost => ({ payer: personIn(doing), cards: 1 });
const onTheMove = (doing: Doing): Cost => ({ payer: driverIn(doing), cards: 0 });

// Source: deadlands.txt, lines 143, 181, 253 and 286. That a shot or a throw takes a card is the base game's.
const COSTS: Readonly<Record<string, (doing: Doing) => Cost | undefined>> = {
  [brake.id]: (doing) => ({ payer: driverIn(doing), cards: 1 }),
  [turn.id]: onTheMove,
  [climb.id]: onTheMove,
  [ram.id]: onTheMove,
  [shootVehicle.id]: oneCard,
  [shootPerson.id]: oneCard,
  [bomb.id]: oneCard,
  [artillery.id]: shot,
  [canister.id]: shot,
  [serveGun.id]: (doing) => ({ ...oneCard(doing), at: gunServed(doing) }),
  [test.id]: (doing) =>
    doing.given.patching ? { payer: personIn(doing), cards: "round", at: doing.target } : undefined,
};

export function withCost(binding: Binding): Binding {
  const cost = COSTS[binding.rule.id];
  return cost ? costing(binding, cost) : binding;
}
