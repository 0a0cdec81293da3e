import { BookOpen, Dices, type LucideIcon, Map as MapIcon, ScrollText, Table2 } from "lucide-react";
import { type ComponentType, lazy } from "react";
import { type Text, t } from "../../text/language.ts";
import { HomePage } from "../rules/home-page.tsx";
import { FREE_ROLL } from "../rules/recent-rules.ts";
import { hrefTo, type Route } from "./router.ts";

export interface PageProps {
  route: Route;
}

/** By the first part of the address. All but the first screen are loaded on demand. */
export const PAGES: Record<string, ComponentType<PageProps>> = {
  "": HomePage,
  game: lazy(() => import("../rules/game-page.tsx")),
  rule: lazy(() => import("../rules/rule-page.tsx")),
  chain: lazy(() => import("../chain/chain-page.tsx")),
  example: lazy(() => import("../search/example-page.tsx")),
  scenes: lazy(() => import("../scenes/scenes-page.tsx")),
  live: lazy(() => import("../live/live-page.tsx")),
  host: lazy(() => import("../live/host-page.tsx")),
  tables: lazy(() => import("../tables/tables-page.tsx")),
  results: lazy(() => import("../result/results-page.tsx")),
};

interface Section {
  readonly label: Text;
  readonly icon: LucideIcon;
  readonly path: readonly string[];
}

/** The main navigation. */
export const SECTIONS: readonly Section[] = [
  { label: t("Rules", "Règles"), icon: BookOpen, path: [] },
  { label: t("Scenes", "Scènes"), icon: MapIcon, path: ["scenes"] },
  { label: t("Tables", "Tables"), icon: Table2, path: ["tables"] },
  { label: t("Dice", "Dés"), icon: Dices, path: ["rule", FREE_ROLL] },
  { label: t("Results", "Résultats"), icon: ScrollText, path: ["results"] },
];

const HOSTED = ["live", "host"];

export function sectionOf(route: Route): Section | undefined {
  const path = HOSTED.includes(route.path[0] ?? "") ? ["scenes"] : route.path;
  return SECTIONS.findLast((section) => section.path.every((part, index) => part === path[index]));
}

export const sectionHref = ({ path }: Section): string => hrefTo(path);
