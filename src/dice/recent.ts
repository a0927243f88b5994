import { LRUCache } from "lru-cache";
import { prepareRoll, type PreparedRoll } from "./prepare.ts";
import type { RollOptions } from "./syntax/roll-parser.ts";
import type { Dialect } from "./tree.ts";

// A tree's size follows its text's, so this bounds memory as well as the number of entries.
const recent = new LRUCache<string, { dialect: Dialect | null; prepared: PreparedRoll }>({
  max: 2_000,
  maxSize: 100_000,
  sizeCalculation: (_, text) => text.length,
});

/** `prepareRoll` for a table and its log, where the same few expressions come up again and again. */
export function prepareRecent(text: string, options?: RollOptions): PreparedRoll {
  const dialect = options?.dialect ?? null;
  const known = recent.get(text);
  if (known?.dialect === dialect) return known.prepared;
  const prepared = prepareRoll(text, options);
  // A dialect's spelling leaves the log's own, which is read more often, in its place.
  if (prepared.references.length === 0 && known?.dialect !== null) recent.set(text, { dialect, prepared });
  return prepared;
}
