import { addDays } from '../calendar';

/** With Christmas Eve and New Year's Eve, which the law on deadlines treats alike. */
const FIXED_HOLIDAYS = ['01-01', '01-06', '05-01', '06-06', '12-24', '12-25', '12-26', '12-31'];
/** Good Friday, Easter Monday and Ascension Day. */
const DAYS_FROM_EASTER = [-2, 1, 39];
const [SUNDAY, FRIDAY, SATURDAY] = [0, 5, 6];

const weekdayOf = (day: string): number => new Date(day).getUTCDay();

/** The Sunday after the church's spring full moon, by the table for 1900 to 2199. */
function easterOf(year: number): string {
  const cycle = year % 19;
  const days = (19 * cycle + 24) % 30;
  const fullMoon = addDays(
    `${year}-03-21`,
    days === 29 || (days === 28 && cycle > 10) ? days - 1 : days,
  );
  return addDays(fullMoon, 7 - weekdayOf(fullMoon));
}

function isDayOff(day: string): boolean {
  const [weekday, date, easter] = [weekdayOf(day), day.slice(5), easterOf(Number(day.slice(0, 4)))];
  const isMidsummerEve = weekday === FRIDAY && date >= '06-19' && date <= '06-25';
  return (
    [SATURDAY, SUNDAY].includes(weekday) ||
    isMidsummerEve ||
    FIXED_HOLIDAYS.includes(date) ||
    DAYS_FROM_EASTER.some((count) => addDays(easter, count) === day)
  );
}

/** In Sweden, a deadline that falls on a day off moves to the next working day (lag 1930:173). */
export function nextWorkingDay(day: string): string {
  return isDayOff(day) ? nextWorkingDay(addDays(day, 1)) : day;
}
