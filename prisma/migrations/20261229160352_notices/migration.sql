-- CreateTable
CREATE TABLE "accounts"."notices" (
    "id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "rank" BIGINT NOT NULL,
    "gist" TEXT NOT NULL,
    "news" JSONB,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "read_at" TIMESTAMPTZ(3),
    "mailed_by" TEXT,

    CONSTRAINT "notices_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."contacts" (
    "user_id" TEXT NOT NULL,
    "muted" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "digest" TEXT NOT NULL DEFAULT 'hourly',
    "language" TEXT,
    "time_zone" TEXT NOT NULL DEFAULT 'UTC',
    "confirmed_hash" TEXT,
    "mailed_at" TIMESTAMPTZ(3),
    "unsubscribe_token" TEXT NOT NULL,
    "calendar_token" TEXT NOT NULL,

    CONSTRAINT "contacts_pkey" PRIMARY KEY ("user_id")
);

-- CreateTable
CREATE TABLE "accounts"."email_confirmations" (
    "token_hash" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "address_hash" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "email_confirmations_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "accounts"."push_subscriptions" (
    "sign_in_id" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "origin" TEXT NOT NULL,

    CONSTRAINT "push_subscriptions_pkey" PRIMARY KEY ("sign_in_id")
);

-- CreateTable
CREATE TABLE "accounts"."push_keys" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "public_key" TEXT NOT NULL,
    "private_key" TEXT NOT NULL,

    CONSTRAINT "push_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."errands" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "user_id" TEXT,
    "refs" TEXT[],
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "errands_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."webhooks" (
    "id" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "topics" TEXT[],
    "for_members" BOOLEAN NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."webhook_deliveries" (
    "id" TEXT NOT NULL,
    "webhook_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "event" JSONB NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "answer" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhook_deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "notices_subject_idx" ON "accounts"."notices"("subject");

-- CreateIndex
CREATE INDEX "notices_at_idx" ON "accounts"."notices"("at");

-- CreateIndex
CREATE UNIQUE INDEX "notices_user_id_subject_key" ON "accounts"."notices"("user_id", "subject");

-- CreateIndex
CREATE UNIQUE INDEX "contacts_unsubscribe_token_key" ON "accounts"."contacts"("unsubscribe_token");

-- CreateIndex
CREATE UNIQUE INDEX "contacts_calendar_token_key" ON "accounts"."contacts"("calendar_token");

-- CreateIndex
CREATE INDEX "email_confirmations_user_id_idx" ON "accounts"."email_confirmations"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "push_subscriptions_endpoint_key" ON "accounts"."push_subscriptions"("endpoint");

-- CreateIndex
CREATE INDEX "errands_kind_due_at_idx" ON "accounts"."errands"("kind", "due_at");

-- CreateIndex
CREATE INDEX "errands_user_id_idx" ON "accounts"."errands"("user_id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_webhook_id_id_idx" ON "accounts"."webhook_deliveries"("webhook_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "webhook_deliveries_webhook_id_key_key" ON "accounts"."webhook_deliveries"("webhook_id", "key");

-- AddForeignKey
ALTER TABLE "accounts"."notices" ADD CONSTRAINT "notices_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."contacts" ADD CONSTRAINT "contacts_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."email_confirmations" ADD CONSTRAINT "email_confirmations_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."push_subscriptions" ADD CONSTRAINT "push_subscriptions_sign_in_id_fkey" FOREIGN KEY ("sign_in_id") REFERENCES "accounts"."sign_ins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."errands" ADD CONSTRAINT "errands_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "accounts"."webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "accounts"."webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
