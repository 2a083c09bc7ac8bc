import { addTime, DAY, stockholmDay } from './time';

test('the business day turns at midnight in Stockholm, on every night of twenty years', () => {
  const byIntl = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Stockholm' });
  const wrong = Array.from({ length: 7305 }, (_, days) => days)
    .flatMap((days) =>
      ['21:59', '22:00', '22:59', '23:00'].map((at) => addTime(`2020-01-01T${at}Z`, days * DAY)),
    )
    .filter((instant) => stockholmDay(instant) !== byIntl.format(new Date(instant)));
  expect(wrong).toEqual([]);
});
