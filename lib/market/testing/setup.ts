import fc from 'fast-check';

fc.configureGlobal({ seed: 20261225 });

// Real hashing would take much of every test. A hash names its rounds, so stored ones still match.
jest.mock('@/lib/crypto/passwords', () => {
  const { hashPassword, verifyPassword } = jest.requireActual('@/lib/crypto/passwords');
  const verdicts = new Map<string, Promise<boolean>>();
  return {
    __esModule: true,
    hashPassword: (password: string) => hashPassword(password, 1),
    verifyPassword(...asked: [string, string | null]) {
      const key = JSON.stringify(asked);
      if (!verdicts.has(key)) verdicts.set(key, verifyPassword(...asked));
      return verdicts.get(key);
    },
  };
});

const realNow = Date.now;

afterEach(() => {
  jest.restoreAllMocks();
  Date.now = realNow;
});
