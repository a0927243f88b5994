-- Two indexes serve every filter. See src/ledger/streams.ts, also for their collations.

DROP INDEX "log_entries_campaign_id_actor_index_idx";

DROP INDEX "log_entries_campaign_id_character_id_index_idx";

DROP INDEX "log_entries_campaign_id_type_index_idx";

DROP INDEX "log_entries_campaign_id_actor_type_index_idx";

DROP INDEX "log_entries_campaign_id_character_id_type_index_idx";

ALTER TABLE "log_entries" ALTER COLUMN "visibility" TYPE TEXT COLLATE "C";

CREATE INDEX "log_entries_by_actor" ON "log_entries"("campaign_id" COLLATE "POSIX", "actor", "type", "visibility", "revealed", "index");

CREATE INDEX "log_entries_by_character" ON "log_entries"("campaign_id" COLLATE "ucs_basic", "character_id", "actor", "type", "visibility", "revealed", "index") WHERE (character_id IS NOT NULL);

CREATE INDEX "log_entries_amendments" ON "log_entries"("campaign_id", "type", "index") WHERE (type = ANY (ARRAY['reveal'::text, 'erase'::text, 'void'::text]));
