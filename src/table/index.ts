// A campaign's state, and the rules by which each entry of its log changes it. docs/log-entries.md lists them.
export {
  activeMember,
  characterInPlay,
  controlledCharacter,
  requireGm,
  requirePlayer,
  visibilityOfChanges,
} from "./authority.ts";
export { campaignOf, compileRuleset, rulesetOf } from "./campaign.ts";
export { moveCharacter } from "./entries/campaigns.ts";
export { snapshotOf } from "./entries/characters.ts";
export { attemptsLeft, checkPlaceable, costsAttempt, isShared, offerFor } from "./entries/generation.ts";
export { isUsable, unusableInvite } from "./entries/members.ts";
export { callOf, openNight } from "./entries/play.ts";
export * from "./envelope.ts";
export { historyOf } from "./history.ts";
export { notesOf } from "./notes.ts";
export * from "./records.ts";
export {
  applyEntry,
  type Body,
  type DiceFields,
  ENTRY_TYPES,
  type EntryType,
  isAmendment,
  kindOf,
  type Request,
  type Text,
} from "./reducer.ts";
export * from "./refusal.ts";
export { Replay, type Replayed } from "./replay.ts";
export * from "./visibility.ts";
