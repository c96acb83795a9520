-- CreateTable
CREATE TABLE "simulation"."pack_archives" (
    "hash" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "pack_archives_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "simulation"."pack_overrides" (
    "game" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT,

    CONSTRAINT "pack_overrides_pkey" PRIMARY KEY ("game","kind","id")
);

-- CreateTable
CREATE TABLE "simulation"."pack_imports" (
    "game" TEXT NOT NULL,
    "entry" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "pack_imports_pkey" PRIMARY KEY ("game","entry")
);
