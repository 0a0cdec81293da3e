import { CircleHelp } from "lucide-react";
import { useState } from "react";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import type { Topic } from "./topics.ts";

const HelpDialog = onDemand(async () => (await import("./help-dialog.tsx")).HelpDialog);

const HELP = t("Help", "Aide");

/** Help opens over the screen, so that a selection, a form or a seat at a live table is still there after it. */
export function HelpButton({ topic, children }: { topic: Topic; children?: string }) {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const look = { icon: CircleHelp, onPress: () => setOpen(true) };
  return (
    <>
      {children ? <Button {...look}>{children}</Button> : <IconButton {...look} label={say(HELP)} />}
      {isOpen && <HelpDialog title={say(HELP)} start={topic} resumes={!children} onClose={() => setOpen(false)} />}
    </>
  );
}
