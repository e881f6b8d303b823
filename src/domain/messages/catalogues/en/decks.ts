export const decks = {
  // Where a fault is
  'deck.fault': 'Line {line, number}: {detail}',
  'deck.inCard': 'card {card}: {detail}',
  'deck.inCardField': 'card {card}, {field}: {detail}',
  'deck.seeErrors': 'See `errors` for the other faults.',
  'deck.moreFaults': '{count, number} more faults follow.',
  'deck.suggestion': 'Did you mean "{suggestion}"?',

  // The file
  'deck.encoding':
    'The file is not in UTF-8 or UTF-16, so its letters cannot be told for sure. Save it as UTF-8.',
  'deck.tooLarge': 'The file is larger than {size, number} KiB, which is the limit for a deck.',
  'deck.tooDeep': 'This is nested far deeper than a deck is. Check the indentation and brackets.',
  'deck.noAnchor': 'This alias has no anchor before it. Quote text that starts with *.',
  'deck.fieldName': "A field's name must be a word.",
  'deck.tooManyValues':
    '{byAliases, select, true {With its aliases written out, the file} other {The file}} has more than {max, number} values, which no deck needs.',
  'deck.merge': '"<<" needs an alias of something with fields.',
  'deck.secondDocument': 'A second document begins here. A file holds one deck.',
  'deck.emptyFile': 'The file is empty. A deck needs a "name" and "cards".',
  'deck.syntax': 'This is not well-formed YAML or JSON: {cause}.',
  'deck.hint.indentation': 'Check the indentation.',
  'deck.hint.quotes': 'If this is text with a colon or another sign in it, put it in quotes.',
  'deck.hint.spaces': 'Indent with spaces.',
  'deck.hint.colon': 'Look for a missing colon, space or comma.',
  'deck.hint.bracket': 'Look for a missing comma or closing bracket.',

  // Its fields
  'deck.noValue': 'This field has no value. Give it one; text such as "null" needs quotes.',
  'deck.spaceAfterColon': 'Put a space after the colon.',
  'deck.notOfVerb': 'A "{verb}" step does not take this field. It takes: {fields}.',
  'deck.noSuchField': 'There is no such field.',
  'deck.fieldsHere': 'The fields here are: {fields}.',
  'deck.afterComma': 'If it belongs to the text before the comma, put that text in quotes.',
  'deck.noVerb': 'A step needs "do", one of: {verbs}.',
  'deck.givenTwice':
    'This field is already given on line {line, number}. Keep one, or start a new item with "-".',
  'deck.comment': '"{text}" could be a comment or part of this text. Put the text in quotes.',
  'deck.notKeyword': '"{text}" is not one of: {keywords}.',
  'deck.required': 'This field is required.',
  'deck.instead': 'It is "{value}".',
  'deck.mustBe.list': 'This must be a list: put "- " before each item, or [ ] around them.',
  'deck.mustBe.fields': 'This must be a set of fields, each written as "field: value".',
  'deck.mustBe.text': 'This must be text; if it starts with a bracket, put it in quotes.',
  'deck.mustBe.boolean': 'This must be true or false.',
  'deck.mustBe.number': 'This must be a whole number.',
  'deck.mustBe.count': 'This must be a whole number from 1 to 10, or "all".',
  'deck.mustBe.value': 'This must be {value}.',
  'deck.mustBe.oneOf': 'This must be one of: {values}.',
  'deck.tooManyItems': 'This list can have {max, number} items at most.',
  'deck.tooLong': 'This can have {max, number} characters at most.',
  'deck.tooBig': 'This can be {max, number} at most.',
  'deck.tooSmall': 'This must be at least {min, number}.',
  'deck.empty': 'This cannot be empty.',
  'deck.swallowed':
    'YAML takes "{text}" for a sign of its own, and leaves it out. Put the whole text in quotes.',
  'deck.nested':
    'A "{verb}" step cannot stand this deep. Steps nest two deep, and any step can have an "if" of its own.',

  // A spreadsheet
  'deck.sheet.noHeader':
    'No row names the columns. One of them must be "name", and the others are among: {columns}.',
  'deck.sheet.cell':
    'This cell cannot be read. Write each step on a line of its own, as in "do: draw, count: 2".',
  'deck.sheet.quotes': 'A quotation mark in this row is not closed, or not doubled.',
  'deck.sheet.noColumn':
    '"{text}" is in a column without a name. If it belongs to the cell before, put that cell in quotes.',

  // What deck language 2 refuses
  'deckRule.noIt': 'No earlier step deals with a card, so there is none to speak of here.',
  'deckRule.hiddenIt':
    'That card may be hidden, as one that was just drawn is, and the outcome would give it away. Show it first, with a "reveal" of "it".',
  'deckRule.hiddenTag':
    'Only cards that lie face up can be counted by what they are, or the number would give hidden ones away.',
  'deckRule.hiddenSecrets':
    'To select among secrets would give them away. Use face-up cards, or turn a secret up and then test "it".',
  'deckRule.hiddenCards':
    'To select among hidden cards would give them away. Add "open: true" to show them all first, "tell: true" to show those of a hand that fit, or "orFewer: true" for one card that a seat who sees them may pick and show.',
  'deckRule.tell':
    'This needs a filter on a hand, and a plain "count". Nobody picks, so leave out "by", "look", "open" and "orFewer".',
  'deckRule.noThem': 'No seat has been chosen yet. An earlier step must choose one, as with "of: opponent".',
  'deckRule.noSeat':
    'No other seat is meant here. Count over your opponents, as with "opponents-treasures" or "most-treasures".',
  'deckRule.noHost': 'Only a card with "attach" has a host, in its "permanent" effects and its "whenPlayed".',
  'deckRule.noName': 'No card has been named yet. Put a "name" step before this one.',
  'deckRule.noNumber': 'No number has been kept yet. Put a "remember" or "roll" step before this one.',
  'deckRule.noBid': 'There is no winner yet. Put a "bid" step before this one.',
  'deckRule.theirs': 'Seats are compared by a count of their own, such as "their-hand".',
  'deckRule.noFilter': 'There is no face-up card here for a filter to look at.',
  'deckRule.needsCard': 'This needs a card that lies in a collection, so it cannot stand in an "apply" step.',
  'deckRule.mutes': 'This effect takes no condition, since what it mutes could change the outcome.',
  'deckRule.test':
    'A test is a "count" with a comparison such as "atLeast" or "above", an "it", a "happened", or a list under "allOf", "anyOf" or "noneOf".',
  'deckRule.deckOwner': 'The deck belongs to no seat.',
  'deckRule.itOf': 'That card is found wherever it is, so this step takes no "of".',
  'deckRule.onlyWith': 'This goes only with: {fields}.',
  'deckRule.onlyWithCards': 'This goes only with these "cards": {cards}.',
  'deckRule.looker': 'It is you who look, so it is you who pick.',
  'deckRule.oneAmount': 'The step already says how many cards. Keep one of the two.',
  'deckRule.backOnTop': 'These cards are on top already. Use "arrange" to change their order.',
  'deckRule.cancel': 'Only a reaction can cancel.',
  'deckRule.dodge':
    'Only an action can be turned aside, by a reaction with "to: action" and "onYou: true". For another card, "cancel" it, and then "place" or "take" "it".',
  'deckRule.circle':
    'Points cannot depend on a score or a target, nor a target on a target, since each would depend on itself.',
  'deckRule.attachSteals': 'To steal the card, this must be "opponent".',
  'deckRule.neverFaceUp':
    'This card is never played face up into a collection. Give it "points", or use "action".',
  'deckRule.tooManySteps': 'A card can have {max, number} steps at most, over all its abilities.',
};
