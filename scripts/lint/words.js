// Selectors for `no-restricted-syntax`, which find words for people that are not from the catalogues.

const LETTER = String.raw`/\p{L}/u`;
// Codes, ids and class names are in lower-case ASCII. Prose has a capitalised word, a full stop or another script.
const PROSE = String.raw`/^\W*[A-Z][a-z]+\b|[a-z] [a-z]+[.?!…]|[^\P{L}A-Za-z]/u`;

const SHOWN_ATTRIBUTES =
  '/^(alt|aria-(label|description|valuetext)|button|empty|explanation|hint|label|note|placeholder|submit|title|warning)$/';

const attribute = `JSXAttribute[name.name=${SHOWN_ATTRIBUTES}]`;
const shown = `:matches(JSXElement, JSXFragment, ${attribute}) > JSXExpressionContainer`;
const branch = ':matches(ConditionalExpression, LogicalExpression, BinaryExpression[operator="+"])';
const shownValues = [attribute, shown, `${shown} > ${branch}`, `${shown} > ${branch} > ${branch}`];

/** Names of keys and of errors are compared, and never shown. */
const compared = 'BinaryExpression[operator=/=/] > *, SwitchCase > *, TSLiteralType > *, .key';

const selectors = [
  `JSXText[value=${LETTER}]`,
  ...shownValues.flatMap((place) => [
    `${place} > Literal[value=type(string)][value=${LETTER}]:not([value=/^https:/])`,
    `${place} > TemplateLiteral > TemplateElement[value.cooked=${LETTER}]`,
  ]),
  `Literal[value=type(string)][value=${PROSE}]:not(${compared})`,
  `TemplateElement[value.cooked=${PROSE}]`,
];

export default [
  {
    selector: `:matches(${selectors.join(', ')})`,
    message: 'Take words from the catalogues, with `t` or `rich`.',
  },
];
