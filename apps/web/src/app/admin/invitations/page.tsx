import { titled } from '../../../i18n/title';

export { InvitationsPage as default } from '../../../features/admin-club/invitations-page';

export const generateMetadata = titled('admin.sections.invitations');
