import { Download, Printer } from "lucide-react";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";

const PRINT = t("Print", "Imprimer");
const FORMATS = { md: "Markdown", html: "HTML" } as const;

export function PrintAndSave({ save, isMain }: { save(format: keyof typeof FORMATS): void; isMain?: boolean }) {
  const say = useSay();
  return (
    <>
      <Button {...(isMain && { variant: "primary" })} icon={Printer} onPress={() => print()}>
        {say(PRINT)}
      </Button>
      {(["md", "html"] as const).map((format) => (
        <Button key={format} icon={Download} onPress={() => save(format)}>
          {FORMATS[format]}
        </Button>
      ))}
    </>
  );
}
