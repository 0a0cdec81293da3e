import { onDemand } from "../app/on-demand.tsx";

export const ItemDialog = onDemand(async () => (await import("./item-dialog.tsx")).ItemDialog);

export const CardsDialog = onDemand(async () => (await import("./cards-dialog.tsx")).CardsDialog);
