# A small expansion, to be shuffled in with the academy deck.
name: Dojo
cards:
  - id: rice-bowl
    name: Rice Bowl
    copies: 3
    rank: 4
    points: 4

  - id: pickpocket
    name: Pickpocket
    copies: 2
    rank: 3
    points: 3
    action:
      - { do: steal, cards: treasure, of: opponent, atMost: 6 }
      - { do: play, may: true }

  - id: creaky-stair
    name: Creaky Stair
    copies: 2
    rank: 6
    points: 6
    trap:
      - { do: reveal, of: you, by: victim }
      - { do: draw, of: victim, count: 2 }

  - id: tea-master
    name: Tea Master
    rank: 2
    points: 2
    key: { base: 2, plus: 2, per: opponents-secrets }
    chest:
      - { extraDraw: 1 }
