import * as z from "zod/mini";
import { LANGUAGES } from "../../text/language.ts";
import { PLACE } from "../file/schema.ts";

// Apart from the actions' types, so that the published declarations need none of zod's.

const [text, values] = [z.optional(z.string()), z.optional(z.record(z.string(), z.unknown()))];
const making = { fields: values, lang: z.optional(z.enum(LANGUAGES)) };

/** The keys that the code leans on. */
export const ROAD_KEYS = {
  road: {
    ...making,
    name: text,
    route: z.optional(z.union([z.string(), z.array(z.string())])),
    from: z.optional(PLACE),
    heading: z.optional(z.number()),
  },
  traffic: { ...making, road: text },
  drive: { name: z.union([z.string(), z.int()]), move: z.string(), input: values },
};
