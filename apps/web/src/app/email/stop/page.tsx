import { titled } from '../../../i18n/title';

export { StopEmailPage as default } from '../../../features/notices/email-pages';

export const generateMetadata = titled('notices.stop.title');
