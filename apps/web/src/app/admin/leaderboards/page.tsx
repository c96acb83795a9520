export { AdminLeaderboardsPage as default } from '../../../features/admin/leaderboards';
