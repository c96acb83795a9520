-- CreateTable
CREATE TABLE "accounts"."brand" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "brand" JSONB NOT NULL,
    "pages" JSONB NOT NULL,

    CONSTRAINT "brand_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."icons" (
    "shape" TEXT NOT NULL,
    "png" BYTEA NOT NULL,

    CONSTRAINT "icons_pkey" PRIMARY KEY ("shape")
);

-- CreateTable
CREATE TABLE "accounts"."provider" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "settings" JSONB NOT NULL,
    "client_secret" TEXT NOT NULL,

    CONSTRAINT "provider_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "accounts"."identities" (
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "email" TEXT,
    "granted" JSONB NOT NULL DEFAULT '{}',
    "linked_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "identities_pkey" PRIMARY KEY ("issuer","subject")
);

-- CreateIndex
CREATE UNIQUE INDEX "identities_user_id_issuer_key" ON "accounts"."identities"("user_id", "issuer");

-- AddForeignKey
ALTER TABLE "accounts"."identities" ADD CONSTRAINT "identities_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Beyond the Prisma schema

ALTER TABLE "accounts"."users"
    DROP CONSTRAINT "users_guest_check",
    ADD CONSTRAINT "users_guest_check" CHECK (NOT "guest" OR ("password_hash" IS NULL AND "role" = 'player'));
ALTER TABLE "accounts"."brand" ADD CONSTRAINT "brand_one_row_check" CHECK ("id" = 1);
ALTER TABLE "accounts"."provider" ADD CONSTRAINT "provider_one_row_check" CHECK ("id" = 1);
