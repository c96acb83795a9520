import { titled } from '../../../i18n/title';

export { AnnouncementsPage as default } from '../../../features/admin-club/announcements-page';

export const generateMetadata = titled('admin.sections.announcements');
