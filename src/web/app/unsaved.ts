import { useState } from "react";

/** Each tries to save what only this page holds, and tells whether it could. */
export const savers = new Set<() => Promise<boolean>>();

const saveAll = async (): Promise<boolean> => (await Promise.all([...savers].map((save) => save()))).every(Boolean);

/** For whatever reloads the page, since an iPhone ignores `beforeunload`. It goes ahead only once all is saved. */
export function useSavingFirst() {
  const [wouldLose, setWouldLose] = useState(false);
  return {
    wouldLose,
    saveThen: async (reload: () => void) => ((await saveAll()) ? reload() : setWouldLose(true)),
    giveUp: () => setWouldLose(false),
  };
}
