-- AlterTable
ALTER TABLE "accounts"."users" ADD COLUMN     "holiday_days" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "holiday_until" TIMESTAMPTZ(3),
ADD COLUMN     "holiday_year" INTEGER;

-- CreateTable
CREATE TABLE "matchmaking"."kept_waits" (
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "kept_waits_pkey" PRIMARY KEY ("kind","id")
);
