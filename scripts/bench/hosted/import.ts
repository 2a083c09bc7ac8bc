import { LIMITS } from '@/lib/domain/limits';
import { report } from '../report.mjs';
import { percentile, timeOf, type Load } from './load';
import { as, purchase } from './measures';

const SIZES = ['S', 'M', 'L', 'XL'];

/** Of 2,500 groups, while another member buys, one request after another. */
export async function measureImport(load: Load, size: number): Promise<void> {
  const rows = Array.from({ length: LIMITS.sheetRows }, (_, index) => {
    const number = Math.floor(index / SIZES.length);
    const cells = {
      ...{ sku: `A-${index}`, group: `slip-${number}`, size: SIZES[index % SIZES.length] },
      ...{ title: `Silk slip ${number}`, description: 'Rose silk with a lace edge, never worn.' },
      ...{ price: '249,50', location: 'Lund', images: 'sample:silk-slip' },
    };
    return { line: index + 2, cells };
  });

  const times: number[] = [];
  let isDone = false;
  async function keepBuying(): Promise<void> {
    while (!isDone) times.push(await timeOf(() => purchase(load, times.length + size / 2, size)));
  }
  const buying = keepBuying();
  report(
    'Preview 10,000 rows',
    await timeOf(() => load.call(as(7), 'importing.previewImport', { rows })),
    'ms',
  );
  report(
    'Import 10,000 rows',
    await timeOf(() => load.call(as(7), 'importing.runImport', { rows })),
    'ms',
  );
  isDone = true;
  await buying;
  report('  Purchases meanwhile', times.length, '');
  report('  95th percentile', percentile(times, 0.95), 'ms');
  report('  Slowest', percentile(times, 1), 'ms');
}
