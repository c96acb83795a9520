-- AlterTable
ALTER TABLE "matchmaking"."report_lines" ADD COLUMN     "room" TEXT;

-- AlterTable
ALTER TABLE "matchmaking"."reports" ADD COLUMN     "reported_name" TEXT NOT NULL DEFAULT 'Anonymous';
