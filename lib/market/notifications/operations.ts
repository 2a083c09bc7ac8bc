export { countUnread, listNotifications, markNotificationsRead } from './notifications';
