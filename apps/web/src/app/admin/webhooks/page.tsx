import { titled } from '../../../i18n/title';

export { WebhooksPage as default } from '../../../features/admin-webhooks/webhooks-page';

export const generateMetadata = titled('admin.sections.webhooks');
