import { t } from "../text/language.ts";

/** What the web app offers a newcomer first: a roll, some odds and a scene, each with its link. */
export const THINGS_TO_TRY = [
  {
    game: "avenir",
    title: t("Lose control at 130 km/h", "Perdre le contrôle à 130 km/h"),
    href: "#/rule/avenir.loss-of-control?speed=130&spaces=60",
  },
  {
    game: "sorcellerie",
    title: t("Weigh a shot through a door", "Jauger un tir à travers une porte"),
    href: "#/rule/sorcellerie.hit?weapon=pistol-45&barrier=12&odds=wound",
  },
  {
    game: "starship",
    title: t("Play a space battle on a map", "Jouer une bataille spatiale sur carte"),
    href: "#/example/fleet-battle",
  },
];
