import { Moon, Sun } from "lucide-react";
import { useSyncExternalStore } from "react";
import { t } from "../../text/language.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { language, useLang, useSay } from "./language.ts";
import { isDark, theme, watchTheme } from "./theme.ts";

const words = {
  dark: t("Dark theme", "Thème sombre"),
  light: t("Light theme", "Thème clair"),
  languageName: t("English", "Français"),
};

export function LanguageSwitch() {
  const other = useLang() === "en" ? "fr" : "en";
  return (
    <Button variant="quiet" lang={other} onPress={() => language.set(other)}>
      {words.languageName[other]}
    </Button>
  );
}

export function ThemeSwitch() {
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
