-- Beyond the Prisma schema

-- Ratings in the history follow on from each other, without the matches that were voided. The numbers are a newcomer's
-- mu and sigma, and the scale of services/stats/src/ratings/scale.ts.
WITH sums AS (
  SELECT p.match_id, p.user_id, p.mu_change - 3 * p.sigma_change AS change,
    SUM(p.mu_change - 3 * p.sigma_change) OVER (PARTITION BY p.user_id, p.game, p.mode ORDER BY p.ended_at, p.match_id) AS total
  FROM stats.participations p JOIN stats.matches m ON m.id = p.match_id
  WHERE p.mu_change IS NOT NULL AND m.voided_at IS NULL
), restated AS (
  SELECT match_id, user_id, FLOOR(1000.5 + 40 * (total - change)) AS before, FLOOR(1000.5 + 40 * total) AS after FROM sums
)
UPDATE stats.participations p SET rating_before = r.before, rating_after = r.after
FROM restated r
WHERE (p.match_id, p.user_id) = (r.match_id, r.user_id) AND (p.rating_before, p.rating_after) <> (r.before, r.after);

-- A rating or a total whose every match was voided goes, and the rating's entry with it.
WITH emptied AS (
  SELECT p.user_id, p.game, p.mode, COALESCE(p.season, 0) AS season
  FROM stats.participations p JOIN stats.matches m ON m.id = p.match_id
  WHERE p.mu_change IS NOT NULL
  GROUP BY p.user_id, p.game, p.mode, ROLLUP (p.season) HAVING BOOL_AND(m.voided_at IS NOT NULL)
), unrated AS (
  DELETE FROM stats.ratings r USING emptied e
  WHERE (r.user_id, r.game, r.mode, r.season) = (e.user_id, e.game, e.mode, e.season)
)
DELETE FROM stats.board_entries b USING emptied e
WHERE (b.user_id, b.game, b.board, b.season) = (e.user_id, e.game, 'rating:' || e.mode, e.season);

DELETE FROM stats.totals WHERE won + lost + drawn + abandoned = 0;

-- Bot accounts move to boards of their own.
UPDATE stats.board_entries SET board = 'programs:' || board WHERE user_id IN (SELECT id FROM stats.players WHERE bot);

DELETE FROM stats.board_bands;
INSERT INTO stats.board_bands (game, board, season, band, entries)
SELECT game, board, season, score >> 4, COUNT(*) FROM stats.board_entries GROUP BY game, board, season, score >> 4;
