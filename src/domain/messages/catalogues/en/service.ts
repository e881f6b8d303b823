export const service = {
  'input.unknownLanguage': 'It must be one of these: {languages}.',
  'input.trueOrFalse': 'It must be true or false.',
};
