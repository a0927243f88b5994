import "reflect-metadata";
import { assertInterfaceType, assertUnionType } from "graphql";
import { buildSchemaSync } from "type-graphql";
import { AccountResolver } from "./accounts/resolver.ts";
import { AuditResolver } from "./audit/resolver.ts";
import { MemberResolver } from "./campaigns/member-resolver.ts";
import { CampaignResolver } from "./campaigns/resolver.ts";
import { CharacterResolver } from "./characters/resolver.ts";
import { DiceResolver, MethodOddsResolver } from "./dice/resolver.ts";
import { resolveDirectly } from "./direct.ts";
import type { LogEntryBody } from "./log/bodies.ts";
import { LogResolver } from "./log/resolver.ts";
import { SubscriptionResolver } from "./log/subscriptions.ts";
import { NodeResolver } from "./node-resolver.ts";
import { PlayResolver } from "./play/resolver.ts";
import { type Node, nodeTypeOf } from "./relay.ts";
import { RulesetResolver } from "./rulesets/resolver.ts";
import { ScoreCheckResolver } from "./rulesets/score-check.ts";

export const schema = buildSchemaSync({
  resolvers: [
    AccountResolver,
    CampaignResolver,
    MemberResolver,
    RulesetResolver,
    ScoreCheckResolver,
    CharacterResolver,
    LogResolver,
    PlayResolver,
    DiceResolver,
    MethodOddsResolver,
    AuditResolver,
    SubscriptionResolver,
    NodeResolver,
  ],
  validate: false,
  // type-graphql insists on one, but every subscription brings its own source.
  pubSub: { publish() {}, subscribe: async function* () {} },
});

schema.getQueryType()!.description =
  "What the caller may not know of is null, the same as if it did not exist.";
schema.getMutationType()!.description =
  "Each answers after it is committed. One that a person can mend answers with `userErrors`.";
schema.getSubscriptionType()!.description =
  "Over graphql-ws, with the token as `authorization` in the connection parameters.";

// type-graphql would make these asynchronous, which graphql-jit does not allow.
assertUnionType(schema.getType("LogEntryBody")).resolveType = (body: typeof LogEntryBody) => body.typeName;
assertInterfaceType(schema.getType("Node")).resolveType = (node: Node) => nodeTypeOf(node.id);

resolveDirectly(schema);
