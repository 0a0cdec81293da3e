import { type Document, isScalar, parseDocument, visit } from "yaml";
import { isRecord } from "../../engine/fields/read-fields.ts";
import { checkFileSize, toUtf8 } from "../../text/decode.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { parseJson } from "../file/json.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { isNameColumn } from "./csv.ts";
import type { Records } from "./records.ts";

const say = {
  notAList: t(
    "The sheet must be a list of objects, each with a name.",
    "La feuille doit être une liste d'objets, chacun avec un nom.",
  ),
  badYaml: phrase(
    "The file is not valid YAML: see line {line}.",
    "Le fichier n'est pas du YAML valide : voyez la ligne {line}.",
  ),
  repeatedKey: phrase(
    "The YAML file gives {key} twice in one row.",
    "Le fichier YAML donne deux fois {key} dans une même fiche.",
  ),
  tangled: t(
    "The YAML file nests too deep, or has too many aliases.",
    "Le fichier YAML est trop imbriqué, ou contient trop d'alias.",
  ),
};

/** A list, the `entities` or `rows` of an object, or a single row. Fields stand beside the name or under `fields`. */
function recordsIn(document: unknown): Records {
  const single = isRecord(document) && Object.keys(document).some(isNameColumn) ? [document] : undefined;
  const list = isRecord(document) ? (document.entities ?? document.rows ?? single) : document;
  if (!Array.isArray(list) || !list.every(isRecord)) throw new Refusal("bad-file", say.notAList);
  const records = list.map((item, index) => {
    // `conditions` is worked out by `show`, whose output can be imported too.
    const { fields, conditions: _, ...beside } = item;
    const cells = Object.entries(isRecord(fields) ? beside : item).concat(
      isRecord(fields) ? Object.entries(fields) : [],
    );
    return { row: index + 1, cells: cells.filter(([, value]) => value !== null && value !== "") };
  });
  return { records };
}

export const jsonRecords = (text: string): Records => recordsIn(parseJson(toUtf8(text)).document);

/** The parser's own check compares every pair of keys, which takes minutes on a long map. */
function refuseRepeatedKeys(document: Document): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        const name = isScalar(key) ? key.value : key;
        if (seen.has(name)) throw new Refusal("bad-file", say.repeatedKey({ key: quote(name) }));
        seen.add(name);
      }
    },
  });
}

export function yamlRecords(text: string): Records {
  checkFileSize(text.length, SCENE_LIMITS.yamlBytes);
  if (/[[{]{30}/.test(text.replace(/\s/g, ""))) throw new Refusal("too-large", say.tangled);
  // Every value stays text, for its field to read: otherwise a name such as 007 would become the number 7.
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), {
    schema: "failsafe",
    customTags: ["null"],
    merge: true,
    uniqueKeys: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) throw new Refusal("bad-file", say.badYaml({ line: error.linePos?.[0].line ?? 1 }));
  let data: unknown;
  try {
    refuseRepeatedKeys(document);
    data = document.toJS();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("bad-file", say.tangled);
  }
  return recordsIn(data);
}
