'use client';

import type { ReactNode } from 'react';
import { CrashScreen } from '@/components/shell/crash-screen';
import { TextsContext, useChosenTexts } from '@/stores/shell/language';

export default function GlobalError(): ReactNode {
  return (
    <html lang="en">
      <body>
        <TextsContext value={useChosenTexts()}>
          <CrashScreen />
        </TextsContext>
      </body>
    </html>
  );
}
