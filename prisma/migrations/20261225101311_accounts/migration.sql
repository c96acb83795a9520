-- CreateEnum
CREATE TYPE "accounts"."role" AS ENUM ('player', 'moderator', 'admin');

-- CreateEnum
CREATE TYPE "accounts"."sign_in_kind" AS ENUM ('device', 'token');

-- CreateEnum
CREATE TYPE "accounts"."ledger_kind" AS ENUM ('match', 'void', 'purchase', 'adjustment');

-- CreateTable
CREATE TABLE "accounts"."users" (
    "id" TEXT NOT NULL,
    "number" BIGSERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "name_key" TEXT NOT NULL,
    "guest" BOOLEAN NOT NULL,
    "role" "accounts"."role" NOT NULL DEFAULT 'player',
    "bot" BOOLEAN NOT NULL DEFAULT false,
    "password_hash" TEXT,
    "email" TEXT,
    "totp_secret" TEXT,
    "totp_step" INTEGER,
    "ban_reason" TEXT,
    "banned_until" TIMESTAMPTZ(3),
    "muted_until" TIMESTAMPTZ(3),
    "spendable" INTEGER NOT NULL DEFAULT 0,
    "lifetime" INTEGER NOT NULL DEFAULT 0,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "registered_at" TIMESTAMPTZ(3),
    "last_seen_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."settings" (
    "user_id" TEXT NOT NULL,
    "settings" JSONB NOT NULL,

    CONSTRAINT "settings_pkey" PRIMARY KEY ("user_id")
);

-- CreateTable
CREATE TABLE "accounts"."search_terms" (
    "term" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,

    CONSTRAINT "search_terms_pkey" PRIMARY KEY ("term","user_id")
);

-- CreateTable
CREATE TABLE "accounts"."stale_mirrors" (
    "user_id" TEXT NOT NULL,

    CONSTRAINT "stale_mirrors_pkey" PRIMARY KEY ("user_id")
);

-- CreateTable
CREATE TABLE "accounts"."sign_ins" (
    "id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "kind" "accounts"."sign_in_kind" NOT NULL,
    "label" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "sign_ins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."one_time_links" (
    "token_hash" TEXT NOT NULL,
    "user_id" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "one_time_links_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "accounts"."saves" (
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "etag" TEXT NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "saves_pkey" PRIMARY KEY ("user_id","game","slot")
);

-- CreateTable
CREATE TABLE "accounts"."ledger" (
    "id" BIGSERIAL NOT NULL,
    "user_id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "kind" "accounts"."ledger_kind" NOT NULL,
    "amount" INTEGER NOT NULL,
    "balance" INTEGER NOT NULL,
    "game" TEXT,
    "match_id" TEXT,

    CONSTRAINT "ledger_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."goods" (
    "user_id" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "good" TEXT NOT NULL,
    "level" INTEGER NOT NULL,

    CONSTRAINT "goods_pkey" PRIMARY KEY ("user_id","game","good")
);

-- CreateTable
CREATE TABLE "accounts"."friendships" (
    "requester_id" TEXT NOT NULL,
    "addressee_id" TEXT NOT NULL,
    "accepted" BOOLEAN NOT NULL DEFAULT false,
    "since" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "friendships_pkey" PRIMARY KEY ("requester_id","addressee_id")
);

-- CreateTable
CREATE TABLE "accounts"."switches" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "version" INTEGER NOT NULL DEFAULT 1,
    "switches" JSONB NOT NULL,

    CONSTRAINT "switches_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."announcements" (
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "announcements_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."invitations" (
    "id" TEXT NOT NULL,
    "code_hash" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "uses" INTEGER NOT NULL DEFAULT 0,
    "max_uses" INTEGER NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."audit_log" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor_id" TEXT,
    "action" TEXT NOT NULL,
    "target_type" TEXT,
    "target_id" TEXT,
    "reason" TEXT,
    "details" JSONB NOT NULL,

    CONSTRAINT "audit_log_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "users_number_key" ON "accounts"."users"("number");

-- CreateIndex
CREATE UNIQUE INDEX "users_name_key_key" ON "accounts"."users"("name_key");

-- CreateIndex
CREATE INDEX "users_guest_number_idx" ON "accounts"."users"("guest", "number");

-- CreateIndex
CREATE INDEX "users_email_idx" ON "accounts"."users"("email");

-- CreateIndex
CREATE INDEX "users_created_at_idx" ON "accounts"."users"("created_at");

-- CreateIndex
CREATE INDEX "users_registered_at_idx" ON "accounts"."users"("registered_at");

-- CreateIndex
CREATE INDEX "search_terms_user_id_idx" ON "accounts"."search_terms"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "sign_ins_token_hash_key" ON "accounts"."sign_ins"("token_hash");

-- CreateIndex
CREATE INDEX "sign_ins_user_id_idx" ON "accounts"."sign_ins"("user_id");

-- CreateIndex
CREATE INDEX "sign_ins_expires_at_idx" ON "accounts"."sign_ins"("expires_at");

-- CreateIndex
CREATE INDEX "one_time_links_user_id_idx" ON "accounts"."one_time_links"("user_id");

-- CreateIndex
CREATE INDEX "ledger_user_id_id_idx" ON "accounts"."ledger"("user_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "ledger_user_id_match_id_kind_key" ON "accounts"."ledger"("user_id", "match_id", "kind");

-- CreateIndex
CREATE INDEX "friendships_addressee_id_idx" ON "accounts"."friendships"("addressee_id");

-- CreateIndex
CREATE UNIQUE INDEX "invitations_code_hash_key" ON "accounts"."invitations"("code_hash");

-- CreateIndex
CREATE INDEX "audit_log_at_id_idx" ON "accounts"."audit_log"("at", "id");

-- CreateIndex
CREATE INDEX "audit_log_target_id_idx" ON "accounts"."audit_log"("target_id");

-- AddForeignKey
ALTER TABLE "accounts"."settings" ADD CONSTRAINT "settings_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."search_terms" ADD CONSTRAINT "search_terms_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."sign_ins" ADD CONSTRAINT "sign_ins_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."one_time_links" ADD CONSTRAINT "one_time_links_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."saves" ADD CONSTRAINT "saves_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."ledger" ADD CONSTRAINT "ledger_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."goods" ADD CONSTRAINT "goods_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."friendships" ADD CONSTRAINT "friendships_requester_id_fkey" FOREIGN KEY ("requester_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."friendships" ADD CONSTRAINT "friendships_addressee_id_fkey" FOREIGN KEY ("addressee_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Beyond the Prisma schema

ALTER TABLE "accounts"."users"
    ADD CONSTRAINT "users_points_check" CHECK ("spendable" >= 0 AND "lifetime" >= 0),
    ADD CONSTRAINT "users_guest_check" CHECK ("guest" = ("password_hash" IS NULL) AND (NOT "guest" OR "role" = 'player'));
ALTER TABLE "accounts"."ledger" ADD CONSTRAINT "ledger_balance_check" CHECK ("balance" >= 0);
ALTER TABLE "accounts"."switches" ADD CONSTRAINT "switches_one_row_check" CHECK ("id" = 1);

-- In byte order, the terms that share a prefix are neighbours.
ALTER TABLE "accounts"."search_terms" ALTER COLUMN "term" TYPE TEXT COLLATE "C";

CREATE INDEX "users_staff_idx" ON "accounts"."users"("number") WHERE "role" <> 'player';
CREATE INDEX "users_bots_idx" ON "accounts"."users"("number") WHERE "bot";
CREATE INDEX "users_banned_idx" ON "accounts"."users"("number") WHERE "ban_reason" IS NOT NULL;
CREATE INDEX "users_muted_idx" ON "accounts"."users"("number") WHERE "muted_until" IS NOT NULL;
CREATE INDEX "users_idle_guests_idx" ON "accounts"."users"("last_seen_at") WHERE "guest";
CREATE UNIQUE INDEX "friendships_pair_key" ON "accounts"."friendships"(LEAST("requester_id", "addressee_id"), GREATEST("requester_id", "addressee_id"));
