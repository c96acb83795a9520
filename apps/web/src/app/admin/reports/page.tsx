import { titled } from '../../../i18n/title';

export { AdminReports as default } from '../../../features/reports/admin-reports';

export const generateMetadata = titled('adminReports.title');
