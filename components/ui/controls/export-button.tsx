import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { showFailure } from '@/stores/shell/notices';
import { Button, type ButtonLook } from './button';
import { download } from './download';

interface ExportButtonProps extends ButtonLook {
  fileName: string;
  make: () => Promise<Blob>;
  children: string;
}

export function ExportButton({ fileName, make, children, ...look }: ExportButtonProps): ReactNode {
  return (
    <Button {...look} onClick={() => make().then((file) => download(fileName, file), showFailure)}>
      <Download />
      {children}
    </Button>
  );
}
