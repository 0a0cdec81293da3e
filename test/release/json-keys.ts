// Their keys are the names of fields, which have lines of their own, or are no promise.
const OPEN = ["input", "outcome", "fields", "settings", "rulings", "example", "values", "rows", "options", "seats"];

function keyLines(owner, value, path = "") {
  if (Array.isArray(value)) return value.flatMap((one) => keyLines(owner, one, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    `json ${owner} ${path}.${key}`,
    ...(OPEN.includes(key) && (!Array.isArray(inner) || owner === "table")
      ? []
      : keyLines(owner, inner, `${path}.${key}`)),
  ]);
}

/** A line for each key of some answers, by the name of what gave them. */
export const sampleLines = (samples) =>
  Object.entries(samples).flatMap(([owner, sample]) => [sample].flat().flatMap((one) => keyLines(owner, one)));
