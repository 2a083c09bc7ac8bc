import { UPGRADES } from './upgrades';
import { VERSION } from './version';

test('every version has its step', () => {
  expect(UPGRADES).toHaveLength(VERSION - 1);
});
