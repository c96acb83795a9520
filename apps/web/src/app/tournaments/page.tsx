import { titled } from '../../i18n/title';

export { TournamentsPage as default } from '../../features/tournaments/tournaments-page';

export const generateMetadata = titled('tournaments.title');
