import { titled } from '../../../i18n/title';

export { AuditPage as default } from '../../../features/admin-club/audit-page';

export const generateMetadata = titled('admin.sections.audit');
