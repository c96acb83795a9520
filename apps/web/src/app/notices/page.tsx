import { titled } from '../../i18n/title';

export { InboxPage as default } from '../../features/notices/inbox-page';

export const generateMetadata = titled('notices.title');
