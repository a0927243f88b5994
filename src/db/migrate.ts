import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TransactionSql } from "postgres";
import { withConnection } from "./connection.ts";
import { errorMessage, StartupError } from "./errors.ts";

export const MIGRATIONS_DIRECTORY = fileURLToPath(new URL("../../prisma/migrations", import.meta.url));

/** The advisory lock that `prisma migrate` takes, so the two never run at once. */
const MIGRATION_LOCK = 72707369;

export interface Migration {
  name: string;
  script: string;
  checksum: string;
}

/** Applies the migrations that the database lacks: all of them or, on any error, none. */
export async function migrate(url: string, directory = MIGRATIONS_DIRECTORY): Promise<void> {
  const migrations = knownMigrations(directory);
  try {
    // Waiting for the lock must not fix the snapshot, whatever isolation the server defaults to.
    await withConnection(url, (sql) =>
      sql.begin("isolation level read committed", (transaction) => applyMigrations(transaction, migrations)),
    );
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot migrate the database: ${errorMessage(error)}`, { cause: error });
  }
}

/** Keeps every other migrator, and so every starting server, waiting until the transaction ends. */
export async function lockMigrations(sql: TransactionSql): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;
}

export async function applyMigrations(sql: TransactionSql, migrations: Migration[]): Promise<void> {
  await requireUtf8(sql);
  await lockMigrations(sql);
  for (const migration of await pending(sql, migrations)) await apply(sql, migration);
}

export function knownMigrations(directory = MIGRATIONS_DIRECTORY): Migration[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .toSorted()
    .map((name) => {
      const script = readFileSync(join(directory, name, "migration.sql"), "utf8");
      return { name, script, checksum: createHash("sha256").update(script).digest("hex") };
    });
}

async function requireUtf8(sql: TransactionSql): Promise<void> {
  const [{ encoding }] = await sql<[{ encoding: string }]>`SELECT getdatabaseencoding() AS encoding`;
  if (encoding !== "UTF8") {
    throw new StartupError(`The database's encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
}

async function pending(sql: TransactionSql, migrations: Migration[]): Promise<Migration[]> {
  await sql`
    CREATE TABLE IF NOT EXISTS _prisma_migrations (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`;
  const applied = await sql<{ name: string; checksum: string; finished: boolean }[]>`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL`;

  for (const { name, checksum, finished } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The database belongs to a newer Rollbook or another program: it has the unknown migration ${name}. ` +
          "Upgrade Rollbook, or use another database.",
      );
    }
    if (known.checksum !== checksum) {
      throw new StartupError(`The migration ${name} has changed since it was applied to this database.`);
    }
    if (!finished) {
      throw new StartupError(
        `The migration ${name} did not finish. Settle it with "prisma migrate resolve".`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

async function apply(sql: TransactionSql, { name, script, checksum }: Migration): Promise<void> {
  await sql.unsafe(script).simple();
  await sql`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
    VALUES (${randomUUID()}, ${checksum}, ${name}, clock_timestamp(), 1)`;
}
