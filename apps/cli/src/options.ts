import { InvalidArgumentError, Option } from 'commander';

export function dataOption(): Option {
  return new Option('--data <dir>', 'the club’s data folder').env('LUDOTECA_DATA').default('data');
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
