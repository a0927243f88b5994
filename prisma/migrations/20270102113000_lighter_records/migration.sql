-- Records are changed as text, since jsonb would reorder their keys. A quote inside a string is escaped, so each
-- pattern matches only its own field.

-- A campaign names its ruleset by the text's hash. The text is in its log.
UPDATE "campaigns" SET "state" = replace(
    "state"::text,
    '"ruleset":' || ("state" -> 'ruleset'),
    '"ruleset":"' || encode(sha256(convert_to("state" ->> 'ruleset', 'UTF8')), 'hex') || '"'
)::json;

-- A character's score history is JSON text.
UPDATE "characters" SET "state" = replace(
    "state"::text,
    '"history":' || ("state" -> 'history'),
    '"history":' || to_json(("state" -> 'history')::text)
)::json;
