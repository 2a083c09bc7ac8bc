'use client';

import type { ReactNode } from 'react';
import { RevealBar } from '@/components/discretion/discreet-mode';
import { useSessionTimeout } from '@/stores/session/session';
import { Footer } from './footer';
import { Header } from './header';
import { Main, SkipLink } from './main';

export function ShopShell({ children }: { children: ReactNode }): ReactNode {
  useSessionTimeout();
  return (
    <>
      <SkipLink />
      <Header />
      <RevealBar />
      <Main>{children}</Main>
      <Footer />
    </>
  );
}
