const NUMBER = new Intl.NumberFormat();

/** @param {number} amount */
export const number = (amount) => NUMBER.format(amount);

/** @type {(amount: number, one: string, many?: string) => string} */
export const count = (amount, one, many = `${one}s`) => `${number(amount)} ${amount === 1 ? one : many}`;
