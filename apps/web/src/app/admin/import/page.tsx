import { titled } from '../../../i18n/title';

export { ImportPage as default } from '../../../features/admin-users/import-page';

export const generateMetadata = titled('admin.sections.import');
