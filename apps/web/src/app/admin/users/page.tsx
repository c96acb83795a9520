import { titled } from '../../../i18n/title';

export { UsersPage as default } from '../../../features/admin-users/users-page';

export const generateMetadata = titled('admin.sections.users');
