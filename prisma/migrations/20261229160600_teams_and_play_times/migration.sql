-- CreateEnum
CREATE TYPE "accounts"."candidacy" AS ENUM ('asked', 'invited');

-- CreateTable
CREATE TABLE "accounts"."candidates" (
    "group_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "status" "accounts"."candidacy",
    "was_removed" BOOLEAN NOT NULL DEFAULT false,
    "since" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "candidates_pkey" PRIMARY KEY ("group_id","user_id")
);

-- CreateTable
CREATE TABLE "stats"."play_times" (
    "user_id" TEXT NOT NULL,
    "ended_at" TIMESTAMPTZ(3) NOT NULL,
    "match_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "time_ms" INTEGER NOT NULL,

    CONSTRAINT "play_times_pkey" PRIMARY KEY ("user_id","ended_at","match_id")
);

-- CreateIndex
CREATE INDEX "candidates_user_id_idx" ON "accounts"."candidates"("user_id");

-- AddForeignKey
ALTER TABLE "accounts"."candidates" ADD CONSTRAINT "candidates_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "accounts"."groups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."candidates" ADD CONSTRAINT "candidates_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Beyond the Prisma schema

-- Reading every log would take too long, so an earlier match counts from its start to its end, up to an hour.
INSERT INTO "stats"."play_times" ("user_id", "ended_at", "match_id", "game", "time_ms")
SELECT p."user_id", p."ended_at", p."match_id", p."game",
    LEAST(GREATEST(EXTRACT(EPOCH FROM p."ended_at") * 1000 - (m."facts" ->> 'createdAt')::numeric, 0), 3600000)
FROM "stats"."participations" p JOIN "stats"."matches" m ON m."id" = p."match_id";
