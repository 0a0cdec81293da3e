/** Those that a gesture on one token is about: the whole selection if it is among it, and else itself. */
export const companyOf = (name: string, group: readonly string[] | undefined): readonly string[] =>
  group?.includes(name) ? group : [name];
