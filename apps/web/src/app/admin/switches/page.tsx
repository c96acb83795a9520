import { titled } from '../../../i18n/title';

export { SwitchesPage as default } from '../../../features/admin-club/switches-page';

export const generateMetadata = titled('admin.sections.switches');
