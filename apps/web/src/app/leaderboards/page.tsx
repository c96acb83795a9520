import { titled } from '../../i18n/title';

export { LeaderboardsPage as default } from '../../features/leaderboards/leaderboards-page';

export const generateMetadata = titled('leaderboards.title');
