import fc from 'fast-check';

const WORDS =
  `siden Sidenrock morgonrockar rock rött röd dagbok böcker oljor olja leksaker spets-bh bh:n
  M 38 storlek i 100% o’brien (x) \\ _ 😀 é å ask (rockar) siden, olja/bh spets-rockar`.split(
    /\s+/,
  );

/** For property tests: texts whose words are often forms or parts of one another. */
export const someWords = (most: number) =>
  fc
    .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: most, size: 'max' })
    .map((words) => words.join(' '));
