import { titled } from '../../../i18n/title';

export { ConfirmEmailPage as default } from '../../../features/notices/email-pages';

export const generateMetadata = titled('notices.confirm.title');
