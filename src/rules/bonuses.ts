import { violation } from "./errors.ts";
import { abilityLabel, type AbilityValues } from "./lookup.ts";
import type { BonusRule } from "./schema.ts";

type Bonus = BonusRule["options"][number][number];

/** Abilities and their scores, most wanted first. */
type Scores = readonly (readonly [ability: string, score: number])[];

interface Placement {
  /** What each of the scores gains. */
  gains: number[];
  placed: number;
  /** Their sum. */
  worth: number;
}

/**
 * Of the ways to place some of `list`, the first that places the most, and then adds the most. So a bonus lapses only
 * if no ability has room for it. Ways that give the first bonuses to the first abilities come first.
 */
function fullest(
  list: readonly Bonus[],
  scores: Scores,
  { stack, cap }: { stack: boolean; cap: number },
  isWanted?: (gains: number[]) => boolean,
): Placement | undefined {
  const gains = scores.map(() => 0);
  let best: Placement | undefined;

  /** Whether it placed them all, which ends the search. */
  function place(next: number, placed: number, worth: number): boolean {
    const bonus = list[next];
    if (!bonus) {
      if (isWanted && !isWanted(gains)) return false;
      if (!best || (placed - best.placed || worth - best.worth) > 0)
        best = { gains: [...gains], placed, worth };
      return placed === list.length;
    }
    const { value, upTo = cap } = bonus;
    for (let at = 0; at < scores.length; at++) {
      const earlier = gains[at]!;
      const score = scores[at]![1] + earlier;
      if ((earlier > 0 && !stack) || score > upTo || score + value > cap) continue;
      gains[at] = earlier + value;
      if (place(next + 1, placed + 1, worth + value)) return true;
      gains[at] = earlier;
    }
    return place(next + 1, placed, worth);
  }

  place(0, 0, 0);
  return best;
}

/** The legal bonuses that add the most, favouring the first abilities. */
export function chooseBonuses(rule: BonusRule | undefined, scores: Scores, cap: number): AbilityValues {
  if (!rule) return {};
  const limits = { stack: rule.stack, cap };
  const legal = rule.options.map((list) => fullest(list, scores, limits)!);
  const { gains } = legal.reduce((best, each) => (each.worth > best.worth ? each : best));
  const bonuses: Record<string, number> = {};
  for (const [at, gain] of gains.entries()) if (gain > 0) bonuses[scores[at]![0]] = gain;
  return bonuses;
}

export function checkBonuses(rule: BonusRule | undefined, scores: Scores, cap: number, given: AbilityValues) {
  const taken = scores.filter(([ability]) => given[ability]);
  if (!rule) {
    if (taken.length > 0) throw violation("This method gives no bonuses.", "bonuses");
    return;
  }
  const limits = { stack: rule.stack, cap };
  const isGiven = (gains: number[]) => taken.every(([key], at) => gains[at] === given[key]);
  let isPossible = false;
  for (const list of rule.options) {
    const placed = fullest(list, taken, limits, isGiven)?.placed;
    if (placed === undefined) continue;
    if (rule.optional || placed === list.length) return;
    if (placed === fullest(list, scores, limits)?.placed) return;
    isPossible = true;
  }

  const fault = isPossible
    ? "A bonus that has a legal place is not placed"
    : `Cannot give ${taken.map(([key, score]) => `${signed(given[key])} to ${abilityLabel(key)} ${score}`).join(" and ")}`;
  throw violation(`${fault}. The rule is ${describeBonuses(rule)}, to at most ${cap}.`, "bonuses");
}

const signed = (value = 0) => (value < 0 ? String(value) : `+${value}`);

/** Like "+2 to a score of 16 or less and +1 to a score of 17 or less, on different abilities". */
export function describeBonuses({ options, stack }: BonusRule): string {
  const describe = ({ value, upTo }: Bonus) =>
    `+${value}${upTo === undefined ? "" : ` to a score of ${upTo} or less`}`;
  const apart = !stack && options.some((list) => list.length > 1);
  const lists = options.map((list) => list.map(describe).join(" and ")).join(", or ");
  return apart ? `${lists}, on different abilities` : lists;
}
