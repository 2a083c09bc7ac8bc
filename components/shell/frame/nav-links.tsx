import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/navigation/link';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/shell/language';

export const PATHS = {
  marketplace: '/products',
  sell: '/sell',
  createListing: '/sell',
  myListings: '/my-listings',
  sales: '/sales',
  payouts: '/payouts',
  favourites: '/favourites',
  messages: '/messages',
  notifications: '/notifications',
  profile: '/profile',
  settings: '/settings',
  discretion: '/discretion',
  about: '/about',
  contact: '/contact',
  help: '/help',
  privacy: '/privacy',
  terms: '/terms',
  accessibility: '/accessibility',
  admin: '/admin',
  orders: '/orders',
  dashboard: '/dashboard',
  login: '/auth/login',
  signUp: '/auth/register',
};

export type LinkName = keyof typeof PATHS;

interface NavLinksProps {
  links: LinkName[];
  paths?: typeof PATHS;
  className?: string;
}

export function NavLinks({ links, paths = PATHS, className }: NavLinksProps): ReactNode {
  const t = useTexts(shellTexts).links;
  const path = usePathname();
  return (
    <ul className={className}>
      {links.map((name) => (
        <li key={name}>
          <Link href={paths[name]} aria-current={paths[name] === path ? 'page' : undefined}>
            {t[name]}
          </Link>
        </li>
      ))}
    </ul>
  );
}
