import { titled } from '../../../i18n/title';

export { AdminTournaments as default } from '../../../features/tournaments/admin-tournaments';

export const generateMetadata = titled('adminTournaments.title');
