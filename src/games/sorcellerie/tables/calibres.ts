import { defineTable, t, verbatim } from "../../../engine/index.ts";

const row = (id: string, calibre: string, cartridges?: string) => ({ id, calibre, cartridges });

const ROWS = [
  row("22", "5.56mm / .22", ".22 Court, .22 LR, 5.56 OTAN, .223 Remington, .224 Valkyrie"),
  row("30", ".30"),
  row(
    "32",
    "7.62mm / .32",
    '7.62 OTAN, .300 Winchester Magnum, .30" Russian, .308 Winchester, .30-06 Springfield, .32 ACP, 7.65 Browning',
  ),
  row("38", "9mm / .38", "9x19mm Parabellum, .38 Super, .380 ACP, .38 Special, .357 Magnum, .357 SIG"),
  row("40", "10mm / .40", "10mm Auto, .40 S&W"),
  row("44", "11mm / .44", ".44 Magnum, .44-40 WCF, .44 Special"),
  row("45", "11.43mm / .45", ".45 ACP, .45 Colt"),
  row("50", "12.7mm / .50", "12,7x99mm OTAN, .50 BMG"),
];

const inEnglish = (printed: string) =>
  printed.replace("OTAN", "NATO").replace("Court", "Short").replace("12,7", "12.7");

export const calibres = defineTable({
  name: "calibres",
  title: t("Calibres", "Calibres"),
  note: t(
    "American, NATO and European sizes side by side. Cartridges of one calibre differ in length and shape, so a weapon usually takes only one of them.",
    "Les tailles américaines, OTAN et européennes côte à côte. Les cartouches d'un même calibre diffèrent par la longueur et la forme : une arme n'en accepte en général qu'une.",
  ),
  rows: ROWS,
  columns: {
    calibre: { label: t("Calibre", "Calibre"), cell: ({ calibre }) => calibre },
    cartridges: {
      label: t("Sample cartridges", "Exemples de munitions"),
      cell: ({ cartridges }) => (cartridges ? verbatim(inEnglish(cartridges), cartridges) : null),
    },
  },
});
