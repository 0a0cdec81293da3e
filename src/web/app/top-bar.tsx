import { t } from "../../text/language.ts";
import { HelpButton } from "../help/help-button.tsx";
import type { Topic } from "../help/topics.ts";
import { useSay } from "./language.ts";
import type { Route } from "./router.ts";
import { SECTIONS, sectionHref, sectionOf } from "./sections.ts";
import { LanguageSwitch, ThemeSwitch } from "./switches.tsx";

const NAVIGATION = t("Main", "Principale");

const helpFor = ({ path: [page] }: Route): Topic =>
  page === "host" ? "inviting" : page === "live" ? "playing" : "first-evening";

export function TopBar({ route }: { route: Route }) {
  const say = useSay();
  const current = sectionOf(route);
  return (
    <header className="top-bar">
      <a className="brand" href="#/">
        <img src="./icon.svg" alt="" width={40} height={40} />
        Fracas
      </a>
      <nav className="main-nav" aria-label={say(NAVIGATION)}>
        {SECTIONS.map((section) => (
          <a key={section.label.en} href={sectionHref(section)} aria-current={section === current ? "page" : undefined}>
            <section.icon />
            {say(section.label)}
          </a>
        ))}
      </nav>
      <LanguageSwitch />
      <ThemeSwitch />
      <span className="general-help">
        <HelpButton topic={helpFor(route)} />
      </span>
    </header>
  );
}
