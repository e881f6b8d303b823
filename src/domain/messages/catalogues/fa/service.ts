export const service = {
  'input.unknownLanguage': 'باید یکی از این‌ها باشد: {languages}.',
  'input.trueOrFalse': 'باید true یا false باشد.',
};
