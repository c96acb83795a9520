-- AlterTable
ALTER TABLE "matchmaking"."entrants" ADD COLUMN     "ban_revision" INTEGER,
ADD COLUMN     "byes" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN     "group_id" TEXT,
ADD COLUMN     "paused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "removed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "walk_in_name" TEXT;

-- AlterTable
ALTER TABLE "matchmaking"."tournaments" ADD COLUMN     "ending" TEXT,
ADD COLUMN     "ends_at" TIMESTAMPTZ(3),
ADD COLUMN     "group_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "group_names" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "options" JSONB,
ADD COLUMN     "over_the_board" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "paused_at" TIMESTAMPTZ(3),
ADD COLUMN     "settings" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "weekly_in" TEXT,
ADD COLUMN     "winner_seeds" JSONB;

-- CreateTable
CREATE TABLE "matchmaking"."pairings" (
    "tournament_id" BIGINT NOT NULL,
    "number" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "bracket" TEXT NOT NULL DEFAULT 'main',
    "board" INTEGER,
    "seeds" INTEGER[],
    "status" TEXT NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "next_match_id" TEXT,
    "match_ids" TEXT[],
    "outcomes" JSONB NOT NULL,
    "reason" TEXT,
    "winner" INTEGER,
    "ranks" INTEGER[],
    "is_short" BOOLEAN NOT NULL DEFAULT false,
    "by_organiser" BOOLEAN NOT NULL DEFAULT false,
    "decided_at" TIMESTAMPTZ(3),

    CONSTRAINT "pairings_pkey" PRIMARY KEY ("tournament_id","number")
);

-- CreateIndex
CREATE INDEX "pairings_match_ids_idx" ON "matchmaking"."pairings" USING GIN ("match_ids");

-- AddForeignKey
ALTER TABLE "matchmaking"."pairings" ADD CONSTRAINT "pairings_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "matchmaking"."tournaments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Beyond the Prisma schema

-- Each bout of a draw becomes a row. Only the last match of a bout can have decided it.
INSERT INTO "matchmaking"."pairings"
  (tournament_id, number, round, seeds, status, due_at, next_match_id, match_ids, outcomes, reason, winner, ranks)
SELECT t.id, number, (bout->>'round')::int, seeds, bout->>'status', to_timestamp((bout->>'dueAt')::float8 / 1000),
  bout->>'nextMatchId', match_ids,
  to_jsonb(ARRAY(
    SELECT CASE WHEN n = ended AND ranks <> '{}' THEN to_jsonb(ranks) ELSE 'null' END FROM generate_series(1, ended) n
  )),
  reason, winner, ranks
FROM "matchmaking"."tournaments" t,
  jsonb_array_elements(t.draw->'bouts') WITH ORDINALITY AS bouts (bout, number),
  LATERAL (SELECT
    ARRAY[coalesce((bout->'seeds'->>0)::int, 0), coalesce((bout->'seeds'->>1)::int, 0)] AS seeds,
    ARRAY(SELECT jsonb_array_elements_text(bout->'matchIds')) AS match_ids,
    jsonb_array_length(bout->'matchIds') - (bout->>'status' = 'playing')::int AS ended,
    bout->'result'->>'reason' AS reason,
    (bout->'result'->>'winner')::int AS winner
  ) fields,
  LATERAL (SELECT CASE
    WHEN reason = 'drawn' THEN ARRAY[1, 1]
    WHEN reason = 'won' THEN CASE WHEN winner = seeds[1] THEN ARRAY[1, 2] ELSE ARRAY[2, 1] END
    ELSE '{}'
  END AS ranks) result;

UPDATE "matchmaking"."tournaments" SET ending = 'played-out' WHERE status = 'finished';

ALTER TABLE "matchmaking"."tournaments" DROP COLUMN "draw";
