/**
 * Prints one figure, with its ratio to a baseline if it has one.
 *
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} [baseline]
 */
export function report(name, value, unit, baseline) {
  const figure = `${Number(value.toFixed(value < 1 ? 3 : 1))} ${unit}`;
  console.log(
    name.padEnd(58),
    figure.padStart(12),
    baseline ? `  ${(value / baseline).toFixed(2)}×` : '',
  );
}
