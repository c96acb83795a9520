import { titled } from '../../../i18n/title';

export { SsoPage as default } from '../../../features/admin-sso/sso-page';

export const generateMetadata = titled('adminSso.title');
