// Reaching PostgreSQL without the pools, and without loading Prisma.
import postgres, { type Sql } from "postgres";
import { errorMessage, StartupError } from "./errors.ts";

export const CONNECT_SECONDS = 5;

export const CONNECTION = { connect_timeout: CONNECT_SECONDS, keep_alive: 10, onnotice: () => {} };

/** PgBouncer 1.18 loses count of pipelined statements, and never takes their connection back into its pool. */
export const THROUGH_POOLER = { prepare: false, max_pipeline: 1 };

/** Parameters that only Prisma knows. postgres.js would send them to the server, which refuses them. */
const PRISMA_PARAMETERS = [
  "schema",
  "pgbouncer",
  "connection_limit",
  "pool_timeout",
  "socket_timeout",
  "statement_cache_size",
];

/** Checks a database URL and takes Prisma's own parameters out of it, so that postgres.js and pg accept it. */
export function cleanDatabaseUrl(url: string): string {
  const parsed = URL.parse(url.trim());
  // An @ after the host means that part of the password was read as the host, which messages would show.
  if (
    !parsed ||
    !/^postgres(ql)?:$/.test(parsed.protocol) ||
    `${parsed.pathname}${parsed.hash}`.includes("@")
  ) {
    throw new StartupError(
      "The database URL must look like postgresql://user:password@host:5432/database, " +
        "with any of # / ? in the password percent-encoded.",
    );
  }
  const schema = parsed.searchParams.get("schema") ?? "public";
  if (schema !== "public") {
    throw new StartupError(`The database URL asks for the schema "${schema}", but Rollbook uses "public".`);
  }
  for (const name of PRISMA_PARAMETERS) parsed.searchParams.delete(name);
  return parsed.href;
}

/** Lends `work` one connection, with no limit on how long its statements take. */
export async function withConnection<Result>(
  url: string,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  const sql = postgres(cleanDatabaseUrl(url), { ...CONNECTION, ...THROUGH_POOLER, max: 1 });
  try {
    await sql`select`.catch((error: unknown) => {
      const { host, pathname } = new URL(url);
      const message = `Cannot connect to the database at ${host}${pathname}: ${errorMessage(error)}`;
      throw new StartupError(message, { cause: error });
    });
    return await work(sql);
  } finally {
    await sql.end({ timeout: 0 });
  }
}

/** Whether a pooler stands in front of this database, and whether its commits outlive a crash. */
export function inspectDatabase(url: string): Promise<{ pooled: boolean; durable: boolean }> {
  return withConnection(url, async (sql) => {
    const rows = await sql<[{ pid: number; durable: boolean }]>`
      select pg_backend_pid() as pid,
        current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable`;
    // A pooler greets its clients with a process id of its own making.
    return { pooled: rows[0].pid !== rows.state.pid, durable: rows[0].durable };
  });
}
