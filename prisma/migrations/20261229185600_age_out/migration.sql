-- AlterTable
ALTER TABLE "stats"."matches" ADD COLUMN     "aged_out_at" TIMESTAMPTZ(3);
