import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { type Disputed, useTable } from "../table/table.ts";

export const ANYWAY = t("Do it anyway", "Le faire quand même");
const TITLE = t("Against the rules", "Contraire aux règles");

/** For what could not be greyed before it was tried, such as a drag. */
export function ObjectionDialog({ action, reasons }: Disputed) {
  const say = useSay();
  const { overrule } = useTable();
  const anyway = (
    <Button variant="primary" onPress={() => overrule(action)}>
      {say(ANYWAY)}
    </Button>
  );
  return (
    <Dialog title={say(TITLE)} onClose={() => overrule(undefined)} footer={anyway}>
      {[...new Set(reasons.map(say))].map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </Dialog>
  );
}
