import {
  AppWindow,
  DoorOpen,
  Eraser,
  type LucideIcon,
  MousePointer2,
  Move,
  Route,
  Ruler,
  Scissors,
  Slash,
  Square,
} from "lucide-react";
import { type Text, t } from "../../../text/language.ts";

export const TOOLS = {
  choose: {
    icon: MousePointer2,
    title: t("Choose", "Choisir"),
    hint: t("Tap walls to change their material.", "Touchez des murs pour changer leur matériau."),
  },
  wall: {
    icon: Slash,
    title: t("Wall", "Mur"),
    hint: t(
      "Drag, or tap each corner and then the last one again.",
      "Faites glisser, ou touchez chaque angle, et deux fois le dernier.",
    ),
  },
  room: {
    icon: Square,
    title: t("Room", "Pièce"),
    hint: t("Drag, or tap two opposite corners.", "Faites glisser, ou touchez deux coins opposés."),
  },
  door: {
    icon: DoorOpen,
    title: t("Door", "Porte"),
    hint: t(
      "Tap a wall to set a door into it, or drag from one end to the other.",
      "Touchez un mur pour y percer une porte, ou tracez-la d'un bout à l'autre.",
    ),
  },
  window: {
    icon: AppWindow,
    title: t("Window", "Fenêtre"),
    hint: t(
      "Tap a wall to set a window into it, or drag from one end to the other.",
      "Touchez un mur pour y percer une fenêtre, ou tracez-la d'un bout à l'autre.",
    ),
  },
  road: {
    icon: Route,
    title: t("Road", "Route"),
    hint: t(
      "Drag, or tap each corner and then the last one again. Start at a road's end to lengthen it.",
      "Faites glisser, ou touchez chaque angle, et deux fois le dernier. Partez de la fin d'une route pour la prolonger.",
    ),
  },
  move: {
    icon: Move,
    title: t("Move", "Déplacer"),
    hint: t(
      "Drag a wall's point, or tap it and then its new place.",
      "Faites glisser un point d'un mur, ou touchez-le puis touchez sa nouvelle place.",
    ),
  },
  split: {
    icon: Scissors,
    title: t("Split", "Scinder"),
    hint: t("Tap a wall where it should become two.", "Touchez un mur à l'endroit où vous voulez le scinder."),
  },
  erase: {
    icon: Eraser,
    title: t("Erase", "Effacer"),
    hint: t("Tap a piece of wall, a door or a window.", "Touchez un pan de mur, une porte ou une fenêtre."),
  },
  ruler: {
    icon: Ruler,
    title: t("Ruler", "Mesurer"),
    hint: t("Drag, or tap two points.", "Faites glisser, ou touchez deux points."),
  },
} satisfies Record<string, { icon: LucideIcon; title: Text; hint: Text }>;

export type Tool = keyof typeof TOOLS;
