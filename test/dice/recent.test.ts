import { expect, test } from "vitest";
import { prepareRecent, prepareRoll } from "../../src/dice/index.ts";
import { DIALECTS } from "../../src/dice/tree.ts";
import { outcomeOf } from "./arbitraries.ts";

test("a remembered expression is never given for another dialect or character", () => {
  for (const text of ["1d20+@str", "4d6r1", "3d6>4", "2d6!"]) {
    for (const dialect of [...DIALECTS, null, ...DIALECTS]) {
      for (const options of [{ dialect, resolve: () => 1 }, { dialect, resolve: () => 2 }, { dialect }]) {
        expect(outcomeOf(() => prepareRecent(text, options))).toEqual(
          outcomeOf(() => prepareRoll(text, options)),
        );
      }
    }
  }
});
