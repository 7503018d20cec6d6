/** Reads the values of flags, and makes a flag of each option that a solver declares. */
import { InvalidArgumentError, Option } from 'commander';
import { readOption, type SolverOption } from '$lib/core/solvers/options';
import { SOLVERS } from '$lib/core/solvers/registry';

export function wholeNumber(
  lowest: number,
  highest: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  const range =
    highest === Number.MAX_SAFE_INTEGER ? `${lowest} or more` : `from ${lowest} to ${highest}`;
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (Number.isInteger(value) && value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

export function flagFor(option: SolverOption): Option {
  const name = `--${option.name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const methods = SOLVERS.filter(({ options }) => options?.includes(option)).map(({ id }) => id);
  const label =
    option.kind === 'number'
      ? `${option.label} ${option.words.other.replace('#', 'N')}`
      : option.label;
  const usual = 'default' in option ? `; ${option.default} if left out` : '';
  const flag = (value: string): Option =>
    new Option(name + value, `${label} (for ${methods.join(', ')}${usual})`);
  switch (option.kind) {
    case 'switch':
      return option.values ? flag(' <CHOICE>').choices(option.values) : flag('');
    case 'choice':
      return flag(' <CHOICE>').choices(Object.keys(option.choices));
    case 'whole':
      return flag(' <N>').argParser(wholeNumber(option.least, option.most));
    case 'level':
      // Wording the levels takes time, which a command without this flag need not spend.
      return flag(' <N>').argParser((text) => wholeNumber(0, option.levels.length - 1)(text));
    case 'number':
      return flag(' <N>').argParser((text) => {
        const value = readOption(option, text);
        if (value !== undefined) return value;
        throw new InvalidArgumentError('It must be a number from 0 to below 1000, or Infinity.');
      });
  }
}
