import { titled } from '../../i18n/title';

export { FriendsPage as default } from '../../features/friends/friends-page';

export const generateMetadata = titled('friends.title');
