import { Rates } from "../accounts/rates.ts";
import type { Database } from "../db/database.ts";
import { Feed } from "../ledger/feed.ts";
import type { ServerKey } from "../ledger/key.ts";
import { Ledger } from "../ledger/ledger.ts";
import { States } from "../ledger/states.ts";
import { Gate } from "./gate.ts";
import { Memory } from "./memory.ts";
import { Tallies } from "./tallies.ts";
import { AUDIT_SECONDS, TASK_SECONDS, Workers } from "./workers.ts";

export interface Settings {
  signUp: "open" | "invite";
  rateLimits: boolean;
  /** How much of campaigns' stored JSON stays in memory. */
  campaignCacheBytes: number;
}

/** What one instance shares among its requests. None of it is state that another instance needs. */
export function createServices(
  db: Database,
  key: ServerKey,
  settings: Settings,
  report: (error: unknown) => void,
) {
  const states = new States(db.sql, key, settings.campaignCacheBytes);
  return {
    db,
    key,
    settings,
    states,
    ledger: new Ledger(db.sql, key, states),
    feed: new Feed(db.direct),
    gate: new Gate(db.sql, states),
    rates: new Rates(settings.rateLimits),
    memory: new Memory(),
    tallies: new Tallies(db, report),
    workers: new Workers(2, TASK_SECONDS),
    auditor: new Workers(1, AUDIT_SECONDS),
  };
}

export type Services = ReturnType<typeof createServices>;
