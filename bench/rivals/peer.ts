// The peer: Fastify, Mercurius with JIT, and postgres.js. A request is one prepared statement, which also checks
// the token and the membership. A roll is a plain INSERT, with no audit.
import { fastify } from "fastify";
import mercurius from "mercurius";
import postgres from "postgres";
import { abilities, hitPoints, rollDice, type Sheet, stats, tokenHashOf } from "./game.ts";

const schema = `
  type Query { campaign(id: ID!): Campaign }
  type Mutation {
    roll(input: RollInput!): RollPayload
    changeHitPoints(input: ChangeHitPointsInput!): ChangeHitPointsPayload
  }

  type Campaign { id: ID!, characters(first: Int!): CharacterConnection!, log(last: Int!): LogEntryConnection! }
  type Member { id: ID!, name: String! }

  type CharacterConnection { nodes: [Character!]! }
  type Character {
    id: ID!, name: String!, level: Int!, species: String, class: String, owner: Member
    hitPoints: HitPoints, abilities: [Ability!], stats(keys: [String!]!): [Stat!]
  }
  type HitPoints { current: Int!, max: Int! }
  type Ability { key: String!, score: Int!, modifier: Int! }
  type Stat { key: String!, value: Float! }

  type LogEntryConnection { nodes: [LogEntry!]! }
  type LogEntry { index: Int!, time: String!, actor: Member, body: Roll }
  type Roll { expression: String!, label: String, total: Int!, dice: [Die!]! }
  type Die { sides: Int!, face: Int!, kept: Boolean! }

  type UserError { message: String! }
  input RollInput { campaignId: ID!, expression: String!, label: String }
  type RollPayload { entry: LogEntry, userErrors: [UserError!]! }
  input ChangeHitPointsInput { characterId: ID!, delta: Int! }
  type ChangeHitPointsPayload { character: Character, userErrors: [UserError!]! }`;

// Each statement has one good plan, and a page size as a parameter could make PostgreSQL look for it every time.
const connection = { plan_cache_mode: "force_generic_plan" };
// Reads are pipelined on one connection. Writes get many, so that PostgreSQL can flush their commits together.
const reads = postgres(process.env.DATABASE_URL!, { connection, max: 1 });
const writes = postgres(process.env.DATABASE_URL!, { connection, max: 16 });

const PREPARED = { prepare: true };
const TIME = `to_char(time at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as time`;
const SHEET = `characters.id, characters.name, level, species, class, base_hit_points as "baseHitPoints", damage, scores`;

/** The caller's seat. $1 is always the token's hash. */
const seatIn = (campaignId: string) => `
  select members.id, members.name from tokens join members using (user_id)
  where hash = $1 and expires_at > now() and campaign_id = ${campaignId}`;

const SELECT_CHARACTERS = `
  select page.* from (${seatIn("$2")}) as seat left join (
    select ${SHEET}, owner_id as "memberId", (select name from members where id = owner_id) as "memberName"
    from characters where campaign_id = $2 order by created limit $3
  ) as page on true`;

const SELECT_ROLLS = `
  select index, ${TIME}, expression, label, total, dice, actor_id as "memberId", actor.name as "memberName"
  from (${seatIn("$2")}) as seat left join (
    (select * from rolls where campaign_id = $2 order by index desc limit $3) as page
    join members as actor on actor.campaign_id = $2 and actor.id = actor_id
  ) on true order by index`;

const INSERT_ROLL = `
  with seat as (${seatIn("$2")}), made as (
    insert into rolls (campaign_id, actor_id, expression, label, total, dice)
    select $2, id, $3, $4, $5, $6::text::json from seat returning index, ${TIME}
  )
  select index, time, id as "memberId", name as "memberName" from made, seat`;

const UPDATE_DAMAGE = `
  update characters set damage = greatest(0, damage - $3)
  where id = $2 and owner_id = (select id from (${seatIn("characters.campaign_id")}) as seat)
  returning ${SHEET}`;

interface Context {
  tokenHash: string;
}

interface Campaign {
  id: string;
}

interface RollInput {
  campaignId: string;
  expression: string;
  label?: string;
}

async function ask(sql: postgres.Sql, statement: string, parameters: (string | number | null)[]) {
  const rows = await sql.unsafe(statement, parameters, PREPARED);
  if (rows.length === 0) throw new mercurius.ErrorWithProps("Forbidden");
  return rows;
}

const memberOf = (row: postgres.Row) => ({ id: row.memberId, name: row.memberName });

const resolvers = {
  Query: { campaign: (_: unknown, campaign: Campaign) => campaign },

  // A member of an empty campaign gets one row of nulls, and anyone else none.
  Campaign: {
    async characters({ id }: Campaign, { first }: { first: number }, { tokenHash }: Context) {
      const rows = await ask(reads, SELECT_CHARACTERS, [tokenHash, id, first]);
      return { nodes: rows[0]!.id === null ? [] : rows };
    },
    async log({ id }: Campaign, { last }: { last: number }, { tokenHash }: Context) {
      const rows = await ask(reads, SELECT_ROLLS, [tokenHash, id, last]);
      return { nodes: rows[0]!.index === null ? [] : rows };
    },
  },

  Character: {
    owner: memberOf,
    hitPoints,
    abilities,
    stats: (sheet: Sheet, { keys }: { keys: string[] }) => stats(sheet, keys),
  },

  LogEntry: { actor: memberOf, body: (row: postgres.Row) => row },

  Mutation: {
    async roll(_: unknown, { input }: { input: RollInput }, { tokenHash }: Context) {
      const { campaignId, label = null } = input;
      const { expression, total, dice } = rollDice(input.expression);
      const values = [tokenHash, campaignId, expression, label, total, JSON.stringify(dice)];
      const [made] = await ask(writes, INSERT_ROLL, values);
      return { entry: Object.assign(made!, { expression, label, total, dice }), userErrors: [] };
    },
    async changeHitPoints(
      _: unknown,
      { input }: { input: { characterId: string; delta: number } },
      { tokenHash }: Context,
    ) {
      const [character] = await ask(writes, UPDATE_DAMAGE, [tokenHash, input.characterId, input.delta]);
      return { character, userErrors: [] };
    },
  },
};

declare module "mercurius" {
  interface MercuriusContext extends Context {}
}

const app = fastify();
// Mercurius documents `compilerOptions`, but leaves it out of its types.
const compiling = { jit: 1, compilerOptions: { disableLeafSerialization: true } };
await app.register(mercurius, {
  schema,
  resolvers,
  ...compiling,
  context: (request): Context => ({ tokenHash: tokenHashOf(request.headers.authorization) }),
});
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
process.on("SIGTERM", () => process.exit());
