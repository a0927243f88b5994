// What a table feels while the server is busy with others.
import { setTimeout } from "node:timers/promises";
import { inTurn, range, type Table } from "../data/tables.ts";
import { ENTRY, roll } from "../field/operations.ts";
import { ask, mutation } from "../harness/api.ts";
import { figure, milliseconds, percentile, printTable, times, verdict } from "../harness/figures.ts";
import { runProgram } from "../harness/program.ts";
import { type Server, startServer, withServer } from "../harness/servers.ts";
import { subscribe } from "../harness/socket.ts";
import { peakMegabytes } from "../harness/usage.ts";
import { audit } from "./commands.ts";
import type { Site } from "./site.ts";
import { Stage } from "./stage.ts";

/** Between one roll and the next. */
const PAUSE_MS = 10;
const QUIET_MS = 5000;
const WARM_UP_ROLLS = 1000;

const SUBSCRIBERS_A_TABLE = 10;
const WATCHED_ROLLS = 1000;
const DELIVERY_PATIENCE_MS = 30_000;
const MAX_DELIVERY_RATIO = 10;

const p99 = (latencies: number[]) => percentile(latencies, 99);

function cells(name: string, latencies: number[], lone: number[]) {
  return {
    What: name,
    Samples: figure(latencies.length),
    "p50 ms": figure(percentile(latencies, 50)),
    "p99 ms": figure(p99(latencies)),
    "Worst ms": figure(percentile(latencies, 100)),
    "p99 against a lone roll's": times(p99(latencies) / p99(lone)),
  };
}

/** The latencies of one table's rolls, made one after another until `work` is done. */
async function rollsDuring(server: Server, table: Table, work: Promise<unknown>): Promise<number[]> {
  const latencies: number[] = [];
  const finished = work.then(() => true);
  do latencies.push(await milliseconds(() => ask(server, roll(table, table.gm))));
  while (!(await Promise.race([finished, setTimeout(PAUSE_MS, false)])));
  return latencies;
}

/** It first warms the server up, at every table. */
async function loneRolls(server: Server, tables: Table[]): Promise<number[]> {
  for (const turn of range(WARM_UP_ROLLS)) {
    const table = inTurn(tables, turn);
    await ask(server, roll(table, table.gm));
  }
  return rollsDuring(server, tables[0]!, setTimeout(QUIET_MS));
}

/** In a process of its own, or reading it would delay the answers that this one is timing. */
function downloadApart({ url }: Server, { id, gm }: Table): Promise<unknown> {
  const script = `
    const response = await fetch(process.env.URL, { headers: { authorization: process.env.TOKEN } });
    if (!response.ok) process.exit(1);
    for await (const _ of response.body);`;
  const env = { URL: `${url}/campaigns/${id}/log.jsonl`, TOKEN: gm.token };
  return runProgram(["--input-type=module", "--eval", script], env);
}

export function stalls({ lab, database, tables, large }: Site): Promise<void> {
  return withServer(startServer(lab, "rollbook", database), async (server) => {
    const stage = new Stage(lab, server, large);
    const lone = await loneRolls(server, tables);
    const during = async (name: string, work: Promise<unknown>) => ({
      ...cells(name, await rollsDuring(server, tables[0]!, work), lone),
      "Peak MB so far": figure(peakMegabytes(server.pid)),
    });
    printTable("Another table's rolls, while the large campaign is read", [
      await during("Alone", setTimeout(QUIET_MS)),
      await during("During the export", downloadApart(server, large)),
      await during("During Campaign.audit", audit(stage)),
    ]);
  });
}

export function subscribers({ lab, database, tables }: Site): Promise<void> {
  return withServer(startServer(lab, "rollbook", database), async (server) => {
    const lone = await loneRolls(server, tables);
    const delivered = await deliveries(server, tables);
    const count = figure(tables.length * SUBSCRIBERS_A_TABLE);
    printTable(`${count} subscribers over ${tables.length} tables, at ${1000 / PAUSE_MS} rolls a second`, [
      cells("A lone roll, to its answer", lone, lone),
      cells("A roll, to each subscriber", delivered, lone),
    ]);
    const met = p99(delivered) <= MAX_DELIVERY_RATIO * p99(lone);
    const memory = figure(peakMegabytes(server.pid));
    console.log(`\n${verdict(`At most ${MAX_DELIVERY_RATIO}x`, met)}. The server's peak was ${memory} MB.`);
  });
}

/** Each roll's label is the time at which it was sent. Rolls keep to the clock, however late their answers are. */
async function deliveries(server: Server, tables: Table[]): Promise<number[]> {
  const latencies: number[] = [];
  const onEntry = ({ logEntries }: { logEntries: { body: { label: string } } }) =>
    latencies.push(performance.now() - Number(logEntries.body.label));

  const query = `subscription ($id: ID!) { logEntries(campaignId: $id) { ${ENTRY} } }`;
  const hangUps = [];
  for (const { id, party } of tables) {
    const joining = range(SUBSCRIBERS_A_TABLE).map((turn) =>
      subscribe(server, { token: inTurn(party, turn).token, query, variables: { id } }, onEntry),
    );
    hangUps.push(...(await Promise.all(joining)));
  }

  try {
    await Promise.all(
      range(WATCHED_ROLLS).map(async (turn) => {
        await setTimeout(turn * PAUSE_MS);
        const { id, gm } = inTurn(tables, turn);
        const input = { campaignId: id, expression: "1d20+5", label: `${performance.now()}` };
        await ask(server, mutation(gm.token, "roll", input, `entry { ${ENTRY} }`));
      }),
    );
    const expected = WATCHED_ROLLS * SUBSCRIBERS_A_TABLE;
    const deadline = performance.now() + DELIVERY_PATIENCE_MS;
    while (latencies.length < expected && performance.now() < deadline) await setTimeout(PAUSE_MS);
    if (latencies.length !== expected)
      throw new Error(`${latencies.length} deliveries came, not ${expected}.`);
    return latencies;
  } finally {
    await Promise.all(hangUps.map((hangUp) => hangUp()));
  }
}
