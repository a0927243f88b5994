// Before any schema is declared.
import "zod/compile";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { readConfig } from "../server/config.ts";
import { type RunningServer, startServer } from "../server/server.ts";

export function serveCommand(): Command {
  return new Command("serve")
    .description("serve the API and the dashboard")
    .addHelpText(
      "after",
      "\nSettings come from the environment: PORT, HOST, DATABASE_URL, ROLLBOOK_DATA_DIR and more.",
    )
    .action(async () => {
      // With memory to spare, V8 lets garbage grow to several times the live heap before it collects.
      setFlagsFromString("--heap-growing-percent=50");
      // Whole batches of requests are alive at once, which V8 takes as a sign that their objects will be for long.
      setFlagsFromString("--no-allocation-site-pretenuring");
      const config = readConfig(process.env);
      const server = await startServer(config);
      stopOnSignal(server);
      console.log(`Rollbook is serving at ${server.url} (GraphQL at ${server.url}/graphql)`);
      console.log(`Data directory: ${config.dataDirectory}`);
    });
}

export function stopOnSignal(server: Pick<RunningServer, "stop">): void {
  let stopping: Promise<void> | undefined;
  // npm passes a terminal's signal on, so one Ctrl-C can arrive twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void (stopping ??= server.stop()));
}
