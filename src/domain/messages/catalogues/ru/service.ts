export const service = {
  'input.unknownLanguage': 'Допустимые значения: {languages}.',
  'input.trueOrFalse': 'Должно быть true или false.',
};
