-- CreateTable
CREATE TABLE "stats"."players" (
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "guest" BOOLEAN NOT NULL,
    "bot" BOOLEAN NOT NULL,
    "expelled" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "deleted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stats"."matches" (
    "id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "facts" JSONB NOT NULL,
    "log" TEXT,
    "outcome" JSONB,
    "abort_reason" TEXT,
    "was_abandoned" BOOLEAN NOT NULL DEFAULT false,
    "ended_at" TIMESTAMPTZ(3),
    "voided_at" TIMESTAMPTZ(3),

    CONSTRAINT "matches_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stats"."participations" (
    "match_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT,
    "season" INTEGER NOT NULL,
    "against" TEXT,
    "public" BOOLEAN NOT NULL,
    "result" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "tallies" JSONB NOT NULL,
    "opponents" TEXT[],
    "rating_before" INTEGER,
    "rating_after" INTEGER,
    "mu_change" DOUBLE PRECISION,
    "sigma_change" DOUBLE PRECISION,
    "settling" BOOLEAN NOT NULL DEFAULT false,
    "ended_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "participations_pkey" PRIMARY KEY ("match_id","user_id")
);

-- CreateTable
CREATE TABLE "stats"."ratings" (
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "rating" INTEGER NOT NULL,
    "matches" INTEGER NOT NULL,
    "settling_matches" INTEGER NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("user_id","game","mode","season")
);

-- CreateTable
CREATE TABLE "stats"."totals" (
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "against" TEXT NOT NULL,
    "won" INTEGER NOT NULL DEFAULT 0,
    "lost" INTEGER NOT NULL DEFAULT 0,
    "drawn" INTEGER NOT NULL DEFAULT 0,
    "abandoned" INTEGER NOT NULL DEFAULT 0,
    "points" INTEGER NOT NULL DEFAULT 0,
    "tallies" JSONB NOT NULL,

    CONSTRAINT "totals_pkey" PRIMARY KEY ("user_id","game","season","against")
);

-- CreateTable
CREATE TABLE "stats"."records" (
    "match_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "time_ms" INTEGER NOT NULL,

    CONSTRAINT "records_pkey" PRIMARY KEY ("match_id","user_id","board")
);

-- CreateTable
CREATE TABLE "stats"."seasons" (
    "number" INTEGER NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "seasons_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "stats"."board_entries" (
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,
    "match_id" TEXT,

    CONSTRAINT "board_entries_pkey" PRIMARY KEY ("user_id","game","season","board")
);

-- CreateTable
CREATE TABLE "stats"."board_bands" (
    "game" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "band" INTEGER NOT NULL,
    "entries" INTEGER NOT NULL,

    CONSTRAINT "board_bands_pkey" PRIMARY KEY ("game","board","season","band")
);

-- CreateIndex
CREATE INDEX "matches_status_id_idx" ON "stats"."matches"("status", "id");

-- CreateIndex
CREATE INDEX "matches_ended_at_idx" ON "stats"."matches"("ended_at");

-- CreateIndex
CREATE INDEX "participations_user_id_ended_at_match_id_idx" ON "stats"."participations"("user_id", "ended_at", "match_id");

-- CreateIndex
CREATE INDEX "records_user_id_game_idx" ON "stats"."records"("user_id", "game");

-- CreateIndex
CREATE INDEX "board_entries_game_board_season_score_user_id_idx" ON "stats"."board_entries"("game", "board", "season", "score", "user_id");

-- AddForeignKey
ALTER TABLE "stats"."participations" ADD CONSTRAINT "participations_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "stats"."matches"("id") ON DELETE CASCADE ON UPDATE CASCADE;
