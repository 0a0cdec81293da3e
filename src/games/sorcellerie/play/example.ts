import { type Example, t } from "../../../engine/index.ts";
import { attack } from "../attack.ts";
import { explosion } from "../explosion.ts";
import { buildFlat } from "./flat.ts";
import { character } from "./sheets.ts";

const notes = {
  ines: t(
    "Inspector. Wants Sybille alive, to learn who ordered the ritual.",
    "Inspectrice. Veut Sybille vivante, pour savoir qui a commandé le rituel.",
  ),
  malik: t("Her partner, with the best kick in the squad.", "Son équipier, le meilleur coup de pied de la brigade."),
  lucas: t(
    "The local constable, who does the knocking. He wears no armour, and Corbeau has him in the peephole.",
    "L'agent du quartier, qui frappe à la porte. Il ne porte pas d'armure, et Corbeau le voit par le judas.",
  ),
  corbeau: t(
    "Hired gun. Has one offensive grenade, and a fanlight to drop it through.",
    "Homme de main. Il a une grenade offensive, et une imposte par où la lâcher.",
  ),
  sybille: t(
    "Occultist. Needs three rounds to burn her notebooks, and has the desk to dive behind.",
    "Occultiste. Il lui faut trois rounds pour brûler ses carnets ; le bureau peut lui servir d'abri.",
  ),
};

const openings = {
  shot: t("Fire through the door", "Tirer à travers la porte"),
  kick: t("Kick the lock in", "Enfoncer la serrure d'un coup de pied"),
  grenade: t("Corbeau's grenade drops onto the landing", "La grenade de Corbeau tombe sur le palier"),
};

export const example: Example = {
  id: "door-shoot-out",
  title: t("Third floor, rue des Tanneurs", "Troisième étage, rue des Tanneurs"),
  summary: t(
    "Three police officers knock at an occultist's door, and her bodyguard answers through it. Three openings are due: a shot, a grenade and a kick.",
    "Trois policiers frappent chez une occultiste, dont le garde du corps répond à travers la porte. Pour commencer, au choix : un tir, une grenade ou un coup de pied.",
  ),
  build(stage, lang) {
    buildFlat(stage);
    stage.add(character, "Inès", {
      life: 38,
      endurance: 32,
      strength: 2,
      dexterity: 3,
      dodge: 6,
      brawl: 5,
      armour: "class-ii",
      weapon: "pistol-9mm",
      base: 7,
      rounds: 15,
      weapon2: "police-baton",
      base2: 5,
      x: 0,
      y: -1.5,
      heading: 0,
      notes: notes.ines[lang],
    });
    stage.add(character, "Malik", {
      life: 46,
      endurance: 38,
      strength: 4,
      dexterity: 2,
      dodge: 4,
      brawl: 6,
      armour: "class-iiia",
      headArmour: "class-ii",
      weapon: "shotgun-buckshot",
      base: 6,
      rounds: 5,
      magazine: 5,
      weapon2: "pistol-9mm",
      base2: 5,
      rounds2: 15,
      x: 1.5,
      y: -1.1,
      heading: 330,
      notes: notes.malik[lang],
    });
    stage.add(character, "Corbeau", {
      life: 42,
      endurance: 35,
      strength: 3,
      dexterity: 3,
      dodge: 5,
      brawl: 6,
      throwing: 6,
      armour: "leather-jacket",
      weapon: "pistol-45",
      base: 6,
      rounds: 2,
      magazine: 7,
      weapon2: "knife",
      base2: 6,
      x: 0,
      y: 1.5,
      heading: 180,
      notes: notes.corbeau[lang],
    });
    stage.add(character, "Sybille", {
      life: 26,
      endurance: 29,
      strength: 1,
      dexterity: 4,
      dodge: 5,
      weapon: "pistol-38",
      base: 3,
      rounds: 6,
      magazine: 6,
      ammo: "hollow",
      x: 4,
      y: 6,
      heading: 210,
      notes: notes.sybille[lang],
    });
    stage.add(character, "Lucas", {
      life: 36,
      endurance: 34,
      strength: 4,
      dexterity: 2,
      brawl: 5,
      weapon: "pistol-9mm",
      base: 5,
      rounds: 15,
      x: -0.6,
      y: -0.5,
      heading: 0,
      notes: notes.lucas[lang],
    });
    const [rule, optional] = [attack.id, true];
    stage.raise({ rule, actor: "Corbeau", target: "Inès", text: openings.shot, optional });
    stage.raise({
      rule: explosion.id,
      input: { explosive: "offensive-grenade", x: 0, y: -3.5 },
      text: openings.grenade,
      optional,
    });
    stage.raise({ rule, actor: "Malik", target: "Serrure", input: { weapon: "foot" }, text: openings.kick, optional });
  },
};
