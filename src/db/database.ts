import { PrismaPg } from "@prisma/adapter-pg";
import postgres from "postgres";
import { cleanDatabaseUrl, CONNECT_SECONDS, CONNECTION, THROUGH_POOLER } from "./connection.ts";
import { PrismaClient } from "./generated/client.ts";

export type Sql = postgres.Sql;
/** The pool, one of its connections, or one transaction. */
export type Queryable = postgres.Sql | postgres.ReservedSql | postgres.TransactionSql;
export type Transaction = postgres.TransactionSql;
export type Prisma = PrismaClient;

export interface DatabaseAddress {
  url: string;
  /** Whether `url` may be a pooler in transaction mode, which can neither LISTEN nor keep prepared statements. */
  pooled?: boolean;
  /** The way past the pooler. */
  directUrl?: string | undefined;
}

export interface Database {
  url: string;
  /** For ordinary queries. */
  prisma: Prisma;
  /** For the log: its hot statements and its streams. */
  sql: Sql;
  /** For LISTEN. Undefined behind a pooler with no way past it. */
  direct: Sql | undefined;
  close(): Promise<void>;
}

const QUERY_SECONDS = 30;

/** Each statement on the log is written to have one good plan, by an index. Planning it anew costs more than running it. */
const PLAN_ONCE = {
  connection: { plan_cache_mode: "force_generic_plan", enable_seqscan: "off", jit: "off" },
};

export function openDatabase({ url, directUrl, pooled = Boolean(directUrl) }: DatabaseAddress): Database {
  const options = {
    ...CONNECTION,
    query_timeout: QUERY_SECONDS,
    backoff: (attempt: number) => Math.min(1, 0.05 * attempt),
  };
  const sql = postgres(cleanDatabaseUrl(url), {
    ...options,
    max: 8,
    ...(pooled ? THROUGH_POOLER : PLAN_ONCE),
  });
  const bypass = directUrl ? postgres(cleanDatabaseUrl(directUrl), { ...options, max: 1 }) : undefined;
  const adapter = new PrismaPg({
    connectionString: cleanDatabaseUrl(url),
    max: 4,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_SECONDS * 1000,
    query_timeout: QUERY_SECONDS * 1000,
  });
  const prisma = new PrismaClient({ adapter });
  return {
    url,
    prisma,
    sql,
    direct: pooled ? bypass : sql,
    async close() {
      await Promise.all([prisma.$disconnect(), sql.end({ timeout: 5 }), bypass?.end({ timeout: 5 })]);
    },
  };
}
