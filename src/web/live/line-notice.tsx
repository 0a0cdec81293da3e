import { Pause, WifiOff } from "lucide-react";
import type { Heard } from "../../live/place.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";

const words = {
  offline: t("Offline. Reconnecting…", "Hors ligne. Reconnexion…"),
  paused: t("The table is paused.", "La table est en pause."),
};

export function LineNotice({ heard: { online, standing } }: { heard: Heard }) {
  const say = useSay();
  return (
    <div className="line-notice" role="status">
      {!online && (
        <p className="offline">
          <WifiOff /> {say(words.offline)}
        </p>
      )}
      {standing?.paused && standing.role !== "guest" && (
        <p>
          <Pause /> {say(words.paused)}
        </p>
      )}
    </div>
  );
}
