import { Moon, Sun } from "lucide-react";
import { useSyncExternalStore } from "react";
import { t } from "../../text/language.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { language, useLang, useSay } from "./language.ts";
import type { Route } from "./router.ts";
import { SECTIONS, sectionHref, sectionOf } from "./sections.ts";
import { isDark, theme, watchTheme } from "./theme.ts";

const words = {
  navigation: t("Main", "Principale"),
  dark: t("Dark theme", "Thème sombre"),
  light: t("Light theme", "Thème clair"),
  languageName: t("English", "Français"),
};

function LanguageSwitch() {
  const other = useLang() === "en" ? "fr" : "en";
  return (
    <Button variant="quiet" lang={other} onPress={() => language.set(other)}>
      {words.languageName[other]}
    </Button>
  );
}

function ThemeSwitch() {
  const say = useSay();
  const dark = useSyncExternalStore(watchTheme, isDark);
  return (
    <IconButton
      icon={dark ? Sun : Moon}
      label={say(dark ? words.light : words.dark)}
      onPress={() => theme.set(dark ? "light" : "dark")}
    />
  );
}

export function TopBar({ route }: { route: Route }) {
  const say = useSay();
  const current = sectionOf(route);
  return (
    <header className="top-bar">
      <a className="brand" href="#/">
        <img src="./icon.svg" alt="" width={40} height={40} />
        Fracas
      </a>
      <nav className="main-nav" aria-label={say(words.navigation)}>
        {SECTIONS.map((section) => (
          <a key={section.label.en} href={sectionHref(section)} aria-current={section === current ? "page" : undefined}>
            <section.icon />
            {say(section.label)}
          </a>
        ))}
      </nav>
      <LanguageSwitch />
      <ThemeSwitch />
    </header>
  );
}
