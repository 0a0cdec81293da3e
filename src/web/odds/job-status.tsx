import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import type { OddsJob } from "./use-odds.ts";

const words = {
  counting: t("Counting…", "Calcul…"),
  cancel: t("Cancel", "Annuler"),
  cancelled: t("The count was cancelled.", "Le calcul a été annulé."),
  failed: t("The count failed.", "Le calcul a échoué."),
  restart: t("Start again", "Recommencer"),
};

export function JobStatus({ job, share = job.share }: { job: OddsJob; share?: number | undefined }) {
  const say = useSay();
  if (job.stopped) {
    return (
      <Notice
        tone={job.stopped === "failed" ? "error" : "info"}
        action={<Button onPress={job.restart}>{say(words.restart)}</Button>}
      >
        {say(words[job.stopped])}
      </Notice>
    );
  }
  if (!job.isRunning) return null;
  return (
    <div className="counting">
      <span className="muted">{say(words.counting)}</span>
      <progress aria-label={say(words.counting)} value={share} />
      <Button variant="quiet" onPress={job.cancel}>
        {say(words.cancel)}
      </Button>
    </div>
  );
}
