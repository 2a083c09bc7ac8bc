'use client';

import type { ReactNode } from 'react';
import { CrashScreen } from '@/components/shell/crash-screen';

export default function GlobalError(): ReactNode {
  return (
    <html lang="en">
      <body>
        <CrashScreen />
      </body>
    </html>
  );
}
