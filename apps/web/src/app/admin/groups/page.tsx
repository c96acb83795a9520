import { titled } from '../../../i18n/title';

export { AdminGroups as default } from '../../../features/groups/admin-groups';

export const generateMetadata = titled('adminGroups.title');
