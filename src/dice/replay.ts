import { DiceError } from "./errors.ts";
import type { PreparedRoll } from "./prepare.ts";
import { prepareRecent } from "./recent.ts";
import { roll, type RollResult } from "./roll.ts";

/** Runs a logged expression on its logged `[sides, face]` pairs. Throws a DiceError if they do not fit it exactly. */
export function replay(
  expression: string,
  faces: readonly (readonly [number, number])[],
  runs: number,
): RollResult[] {
  return rollFrom(prepareRecent(expression), faces, runs);
}

/** Totals real dice, given in draw order. A Fate die's faces are 1, 2 and 3, for minus, blank and plus. */
export function rollWithFaces(prepared: PreparedRoll, faces: readonly number[]): RollResult {
  return rollFrom(prepared, faces, 1)[0]!;
}

type GivenFace = number | readonly [sides: number, face: number];

function rollFrom(prepared: PreparedRoll, faces: readonly GivenFace[], runs: number): RollResult[] {
  const { expression } = prepared;
  let used = 0;
  const draw = (sides: number): number => {
    const given = faces[used++];
    if (given === undefined) {
      throw mismatch(`Too few faces: after the ${faces.length} given, ${expression} needs another d${sides}`);
    }
    if (typeof given !== "number" && given[0] !== sides) {
      throw mismatch(`Die ${used} is a d${given[0]}, but ${expression} draws a d${sides} there`);
    }
    const face = typeof given === "number" ? given : given[1];
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw mismatch(`Impossible face: die ${used} is a d${sides}, which shows 1 to ${sides}, not ${face}`);
    }
    return face;
  };

  const results: RollResult[] = [];
  for (let run = 0; run < runs; run++) results.push(roll(prepared, draw));
  if (used < faces.length)
    throw mismatch(`Too many faces: ${expression} takes ${used} of the ${faces.length} given`);
  return results;
}

const mismatch = (reason: string): DiceError => new DiceError("INVALID_DICE", `${reason}.`);
