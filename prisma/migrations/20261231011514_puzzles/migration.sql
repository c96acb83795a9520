-- CreateTable
CREATE TABLE "stats"."puzzles" (
    "id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "themes" TEXT[],
    "data" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL DEFAULT false,
    "retired" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "puzzles_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stats"."daily_puzzles" (
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "puzzle_id" UUID NOT NULL,

    CONSTRAINT "daily_puzzles_pkey" PRIMARY KEY ("game","day")
);

-- CreateTable
CREATE TABLE "stats"."puzzle_attempts" (
    "id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "puzzle_id" UUID NOT NULL,
    "rated" BOOLEAN NOT NULL DEFAULT false,
    "day" TEXT,
    "homework_id" TEXT,
    "status" TEXT NOT NULL DEFAULT 'open',
    "actions" JSONB NOT NULL DEFAULT '[]',
    "tries" INTEGER NOT NULL DEFAULT 1,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "first" TEXT,
    "ended_at" TIMESTAMPTZ(3),
    "ever_solved" BOOLEAN NOT NULL DEFAULT false,
    "rating_before" INTEGER,
    "rating_after" INTEGER,

    CONSTRAINT "puzzle_attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stats"."solvers" (
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "attempted" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "run" INTEGER NOT NULL,
    "best_run" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "best_streak" INTEGER NOT NULL,
    "last_day" TEXT,

    CONSTRAINT "solvers_pkey" PRIMARY KEY ("user_id","game")
);

-- CreateTable
CREATE TABLE "stats"."homework" (
    "id" TEXT NOT NULL,
    "group_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "puzzle_ids" TEXT[],
    "set_at" TIMESTAMPTZ(3) NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "homework_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "puzzles_game_rating_id_idx" ON "stats"."puzzles"("game", "rating", "id");

-- CreateIndex
CREATE INDEX "puzzle_attempts_user_id_puzzle_id_idx" ON "stats"."puzzle_attempts"("user_id", "puzzle_id");

-- CreateIndex
CREATE UNIQUE INDEX "puzzle_attempts_user_id_game_day_key" ON "stats"."puzzle_attempts"("user_id", "game", "day");

-- CreateIndex
CREATE UNIQUE INDEX "puzzle_attempts_homework_id_user_id_puzzle_id_key" ON "stats"."puzzle_attempts"("homework_id", "user_id", "puzzle_id");

-- CreateIndex
CREATE INDEX "homework_group_id_set_at_idx" ON "stats"."homework"("group_id", "set_at");

-- AddForeignKey
ALTER TABLE "stats"."daily_puzzles" ADD CONSTRAINT "daily_puzzles_puzzle_id_fkey" FOREIGN KEY ("puzzle_id") REFERENCES "stats"."puzzles"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stats"."puzzle_attempts" ADD CONSTRAINT "puzzle_attempts_puzzle_id_fkey" FOREIGN KEY ("puzzle_id") REFERENCES "stats"."puzzles"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stats"."puzzle_attempts" ADD CONSTRAINT "puzzle_attempts_homework_id_fkey" FOREIGN KEY ("homework_id") REFERENCES "stats"."homework"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Beyond the Prisma schema
CREATE INDEX "puzzles_listed_or_retired" ON "stats"."puzzles"("game") WHERE "listed" OR "retired";
CREATE UNIQUE INDEX "puzzle_attempts_open_rated" ON "stats"."puzzle_attempts"("user_id", "game") WHERE "rated" AND "first" IS NULL;
