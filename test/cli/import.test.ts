import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { importCommand } from "../../src/cli/import.ts";
import { loginCommand } from "../../src/cli/login.ts";
import { useServer } from "../support/server.ts";
import { api, openTable } from "../support/table.ts";
import { run } from "./verify-support.ts";

const server = useServer();

let home;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "rollbook-import-"));
  vi.stubEnv("ROLLBOOK_CONFIG_DIR", join(home, "config"));
  return () => rmSync(home, { recursive: true });
});

async function importAsPlayer(content) {
  const { campaignId, gm, invite } = await openTable(server);
  await run(loginCommand(), [server.url, "--token", (await invite("Ann")).token]);
  writeFileSync(join(home, "party.csv"), content);
  const outcome = await run(importCommand(), [join(home, "party.csv")]);
  const { nodes } = (await gm.ask(api.PartyDocument, { id: campaignId })).campaign.characters;
  return { ...outcome, names: nodes.map(({ name }) => name) };
}

test("a spreadsheet saved with a byte-order mark and semicolons is imported, to wait for a GM", async () => {
  const text = "\uFEFFName;STR;DEX;CON;INT;WIS;CHA\r\nÉowyn;15;14;13;12;10;8\r\n\r\n";
  expect(await importAsPlayer(text)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Imported 1 character:\n {2}Éowyn, level 1\n.*A GM must approve/s),
    names: ["Éowyn"],
  });
});

test("one bad row is named, and nothing is imported", async () => {
  const text = "name,str,dex,con,int,wis,cha\nGood,9,9,9,9,9,9\nBad,nine,9,9,9,9,9\n";
  expect(await importAsPlayer(text)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/row 3.*nine.*Nothing was imported/is),
    names: [],
  });
});
