-- CreateTable
CREATE TABLE "matchmaking"."chat_messages" (
    "id" BIGSERIAL NOT NULL,
    "room" TEXT NOT NULL,
    "author_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "aside" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "chat_messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."ignores" (
    "user_id" TEXT NOT NULL,
    "other_id" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ignores_pkey" PRIMARY KEY ("user_id","other_id")
);

-- CreateTable
CREATE TABLE "matchmaking"."reports" (
    "id" BIGSERIAL NOT NULL,
    "reporter_id" TEXT,
    "reported_id" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "room" TEXT,
    "message_id" BIGINT,
    "status" TEXT NOT NULL DEFAULT 'open',
    "resolver_id" TEXT,
    "resolution" TEXT,
    "resolved_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."report_lines" (
    "report_id" BIGINT NOT NULL,
    "message_id" BIGINT NOT NULL,
    "author_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "aside" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "report_lines_pkey" PRIMARY KEY ("report_id","message_id")
);

-- CreateTable
CREATE TABLE "matchmaking"."tournaments" (
    "id" BIGSERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'sign-up',
    "starts_at" TIMESTAMPTZ(3),
    "max_players" INTEGER NOT NULL,
    "draw" JSONB,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tournaments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."entrants" (
    "id" BIGSERIAL NOT NULL,
    "tournament_id" BIGINT NOT NULL,
    "user_id" TEXT,
    "skill" DOUBLE PRECISION NOT NULL,
    "seed" INTEGER,
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "entrants_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."lobby_samples" (
    "at" TIMESTAMPTZ(3) NOT NULL,
    "online" INTEGER NOT NULL,
    "matched" INTEGER NOT NULL,
    "median_wait_ms" INTEGER,

    CONSTRAINT "lobby_samples_pkey" PRIMARY KEY ("at")
);

-- CreateIndex
CREATE INDEX "chat_messages_room_id_idx" ON "matchmaking"."chat_messages"("room", "id");

-- CreateIndex
CREATE INDEX "chat_messages_author_id_idx" ON "matchmaking"."chat_messages"("author_id");

-- CreateIndex
CREATE INDEX "chat_messages_at_idx" ON "matchmaking"."chat_messages"("at");

-- CreateIndex
CREATE INDEX "ignores_other_id_idx" ON "matchmaking"."ignores"("other_id");

-- CreateIndex
CREATE INDEX "reports_status_id_idx" ON "matchmaking"."reports"("status", "id");

-- CreateIndex
CREATE INDEX "reports_reported_id_id_idx" ON "matchmaking"."reports"("reported_id", "id");

-- CreateIndex
CREATE INDEX "reports_reporter_id_idx" ON "matchmaking"."reports"("reporter_id");

-- CreateIndex
CREATE INDEX "report_lines_author_id_idx" ON "matchmaking"."report_lines"("author_id");

-- CreateIndex
CREATE INDEX "tournaments_status_id_idx" ON "matchmaking"."tournaments"("status", "id");

-- CreateIndex
CREATE INDEX "entrants_user_id_idx" ON "matchmaking"."entrants"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "entrants_tournament_id_user_id_key" ON "matchmaking"."entrants"("tournament_id", "user_id");

-- AddForeignKey
ALTER TABLE "matchmaking"."report_lines" ADD CONSTRAINT "report_lines_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "matchmaking"."reports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "matchmaking"."entrants" ADD CONSTRAINT "entrants_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "matchmaking"."tournaments"("id") ON DELETE CASCADE ON UPDATE CASCADE;
