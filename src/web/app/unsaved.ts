/** Each tries to save what only this page holds, and tells whether it could. */
export const savers = new Set<() => Promise<boolean>>();

/** Ask before reloading: an iPhone ignores `beforeunload`. */
export const saveAll = async (): Promise<boolean> =>
  (await Promise.all([...savers].map((save) => save()))).every(Boolean);
