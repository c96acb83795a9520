-- CreateTable
CREATE TABLE "simulation"."game_builds" (
    "game" TEXT NOT NULL,
    "rules_version" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "manifest" JSON NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "game_builds_pkey" PRIMARY KEY ("game","rules_version")
);

-- CreateTable
CREATE TABLE "simulation"."game_files" (
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "game_files_pkey" PRIMARY KEY ("hash","name")
);
