export { listNotifications, markNotificationsRead } from './notifications';
export { countUnread } from './unread';
