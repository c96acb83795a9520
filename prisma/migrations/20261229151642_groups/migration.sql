-- CreateEnum
CREATE TYPE "accounts"."group_kind" AS ENUM ('class', 'team');

-- CreateEnum
CREATE TYPE "accounts"."group_role" AS ENUM ('leader', 'member');

-- AlterTable
ALTER TABLE "accounts"."users" ADD COLUMN     "pupil" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "real_name" TEXT,
ADD COLUMN     "sign_in_key" TEXT,
ADD COLUMN     "sign_in_name" TEXT;

-- CreateTable
CREATE TABLE "accounts"."groups" (
    "id" TEXT NOT NULL,
    "kind" "accounts"."group_kind" NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "settings" JSONB NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archived_at" TIMESTAMPTZ(3),

    CONSTRAINT "groups_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."memberships" (
    "group_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "role" "accounts"."group_role" NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "memberships_pkey" PRIMARY KEY ("group_id","user_id")
);

-- CreateIndex
CREATE INDEX "memberships_user_id_idx" ON "accounts"."memberships"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "users_sign_in_key_key" ON "accounts"."users"("sign_in_key");

-- AddForeignKey
ALTER TABLE "accounts"."memberships" ADD CONSTRAINT "memberships_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "accounts"."groups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."memberships" ADD CONSTRAINT "memberships_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Beyond the Prisma schema

ALTER TABLE "accounts"."users"
    ADD CONSTRAINT "users_pupil_check" CHECK (NOT "pupil" OR (NOT "guest" AND "role" = 'player'));
