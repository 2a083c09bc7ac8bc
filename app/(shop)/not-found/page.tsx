// The build makes this page the site's 404.html.
export { NotFoundScreen as default } from '@/components/shell/routing/not-found-screen';
export { NOT_INDEXED as metadata } from '@/lib/hosting/not-indexed';
