import { titled } from '../../i18n/title';

export { GroupsPage as default } from '../../features/groups/groups-page';

export const generateMetadata = titled('groups.title');
