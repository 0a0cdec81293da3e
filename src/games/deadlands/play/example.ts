import { type Example, road, rounded, t } from "../../../engine/index.ts";
import { gizmoTable } from "../mail-order/gizmo-table.ts";
import { building, CATALOGUE, mending, race } from "./evenings.ts";
import { gun, vehicle, wall } from "./machines.ts";
import { character } from "./people.ts";
import { plan, recipe } from "./records.ts";

const NOTES = {
  wagon: t(
    "Ada's steam wagon, bringing ghost rock home. Its figures, like all here, are ours and not the book's.",
    "Le chariot à vapeur d'Ada, qui rapporte de la roche fantôme. Ses chiffres, comme tous ici, sont les nôtres et non ceux du livre.",
  ),
  mule: t(
    "An armoured ore hauler, closing from the left to ram.",
    "Un tombereau blindé, qui se rabat par la gauche pour éperonner.",
  ),
  gun: t("Covers the track from the ridge.", "Tient la piste depuis la crête."),
  workshop: t(
    "Ada's workshop: reach it, and brake in time.",
    "L'atelier d'Ada : il faut l'atteindre, et freiner à temps.",
  ),
  plan: t("A lightning rod that throws the bolt back.", "Un paratonnerre qui renvoie la foudre."),
  tonic: t("Keeps a driver awake for three days.", "Tient un conducteur éveillé trois jours."),
};

const TRACK = [
  { x: -60, y: 6 },
  { x: 130, y: 6 },
  { x: 190, y: -66 },
];

export const example: Example = {
  id: "steam-wagon",
  title: t("The road to Cinder Gulch", "La piste de Cinder Gulch"),
  summary: t(
    "Three evenings: build a wagon, race it, mend it. It opens on the race, with a wagon ready, past a claim jumper's hauler and gun: set the paces, deal the cards and play them. To race one of your own, take Ada and Eli to the first evening.",
    "Trois soirées : construire un chariot, le faire courir, le réparer. Tout commence à la course, avec un chariot déjà prêt, face au tombereau et au canon d'un voleur de concessions : réglez les allures, distribuez les cartes et jouez-les. Pour courir avec le vôtre, emmenez d'abord Ada et Eli à la première soirée.",
  ),
  evenings: [building, race, mending],
  party: ["Ada", "Eli"],
  homebrew: { [gizmoTable.name]: CATALOGUE },
  build(stage, lang) {
    const crafts = { science: "4d10", alchemy: "3d10", tinkering: "4d8" };
    const stocks = { money: 1500, lab: "small", stones: 6, ghostRock: 12, formulas: 1 } as const;
    const rifle = { shooting: "3d8", damageDice: "4d8", rangeIncrement: 20, smallCalibre: true };
    stage.add(character, "Ada", {
      quickness: "3d8",
      nimbleness: "2d6",
      driving: "3d8",
      wind: 14,
      ...crafts,
      ...stocks,
      aboard: "Tortoise",
    });
    stage.add(character, "Eli", {
      quickness: "2d8",
      nimbleness: "3d8",
      science: "2d6",
      tinkering: "3d6",
      throwing: "3d8",
      wind: 16,
      ...rifle,
      aboard: "Tortoise",
    });
    stage.add(character, "Crowe", {
      quickness: "3d6",
      nimbleness: "2d6",
      driving: "3d6",
      wind: 14,
      ...rifle,
      aboard: "Mule",
    });
    stage.add(character, "Dutch", { quickness: "2d6", dodge: "2d6", artillery: "4d8", wind: 12, x: 90, y: 62 });

    const rolling = { pace: 30, cruise: 20, step: 10, sizeModifier: -2, overspeedTn: 7 };
    const tortoise = {
      driver: "Ada",
      owner: "Ada",
      handling: 5,
      armour: 1,
      durability: 50,
      reliability: 17,
      tn: 9,
      openTop: true,
      fuel: 10,
      per100: 2,
    };
    const mule = { driver: "Crowe", pace: 40, handling: 7, armour: 2, durability: 60, reliability: 15, tn: 7 };
    const at = (lane: number, along: number) => ({ road: "Old Trail", lane, along });
    stage.add(vehicle, "Tortoise", { ...rolling, ...tortoise, ...at(1, 60), notes: NOTES.wagon[lang] });
    stage.add(vehicle, "Mule", { ...rolling, ...mule, ...at(3, 45), notes: NOTES.mule[lang] });
    const piece = {
      gunner: "Dutch",
      loader: "breech",
      damageDice: "3d12",
      canisterDice: "3d8",
      missingCrew: 1,
    } as const;
    stage.add(gun, "Bertha", { ...piece, x: 90, y: 60, heading: 225, notes: NOTES.gun[lang] });
    stage.add(wall, "Cinder Gulch", { durability: 20, ...at(1, 280), notes: NOTES.workshop[lang] });

    stage.add(plan, "Fulgurator", { owner: "Ada", tn: 9, reliability: 12, notes: NOTES.plan[lang] });
    stage.add(recipe, "Tonic", {
      owner: "Ada",
      reliability: 12,
      tn: 5,
      minutes: 60,
      stones: 1,
      cost: 4,
      notes: NOTES.tonic[lang],
    });
    stage.add(road, "Old Trail", { points: rounded(TRACK, 30), lanes: 3, laneWidth: 6 });
  },
};
