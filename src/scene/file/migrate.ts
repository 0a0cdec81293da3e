import type { RawValues } from "../../engine/fields/read-fields.ts";

/**
 * Brings a file's keys from each format to the next. Format 2 only adds keys, and reads their absence as format 1
 * meant it: entities are numbered as they are added, a figure follows if it agrees, and an entry has no audience.
 * So a long log is never rewritten.
 */
const MIGRATIONS: Readonly<Record<number, (file: RawValues) => RawValues>> = {
  1: (file) => ({ ...file, format: 2, ids: { entity: 0, task: 0 } }),
};

export function migrated(file: RawValues): RawValues {
  const migrate = MIGRATIONS[Number(file.format)];
  return migrate ? migrated(migrate(file)) : file;
}
