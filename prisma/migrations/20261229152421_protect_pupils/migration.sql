-- AlterTable
ALTER TABLE "stats"."players" ADD COLUMN     "sheltered" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "accounts"."users" ADD COLUMN     "look_keys" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE INDEX "users_look_keys_idx" ON "accounts"."users" USING GIN ("look_keys");

-- Beyond the Prisma schema

CREATE INDEX "users_unkeyed_idx" ON "accounts"."users"("number") WHERE NOT "guest" AND "look_keys" = '{}';
CREATE INDEX "users_unnamed_pupils_idx" ON "accounts"."users"("number") WHERE "pupil" AND "real_name" IS NULL;

-- The accounts that release 1 imported become pupils, but for staff and bots. Those that one admin imported on one day
-- become a class which that admin leads, so that they can go on playing each other. accounts makes up their names when
-- it starts, and until then the previous release still signs them in.
WITH imported AS (
    SELECT users.id, log.actor_id, (log.at AT TIME ZONE 'UTC')::date AS day
    FROM "accounts"."audit_log" AS log JOIN "accounts"."users" AS users ON users.id = log.target_id
    WHERE log.action = 'user.import' AND users.role = 'player' AND NOT users.bot
        AND NOT EXISTS (SELECT FROM "accounts"."audit_log" WHERE action = 'user.import' AND actor_id = users.id)
), classes AS MATERIALIZED (
    SELECT gen_random_uuid()::text AS id, actor_id, day FROM imported GROUP BY actor_id, day
), made AS (
    INSERT INTO "accounts"."groups" (id, kind, name) SELECT id, 'class', 'Import ' || to_char(day, 'YYYY-MM-DD') FROM classes
), joined AS (
    INSERT INTO "accounts"."memberships" (group_id, user_id, role)
    SELECT classes.id, imported.id, 'member'::"accounts"."group_role" FROM imported JOIN classes USING (actor_id, day)
    UNION ALL
    SELECT classes.id, users.id, 'leader' FROM classes JOIN "accounts"."users" AS users ON users.id = actor_id
    RETURNING user_id
), marked AS (
    UPDATE "accounts"."users" SET pupil = TRUE WHERE id IN (SELECT id FROM imported)
)
INSERT INTO "accounts"."stale_mirrors" (user_id) SELECT DISTINCT user_id FROM joined ON CONFLICT DO NOTHING;
