# Cards of each kind that the language can say. Shuffle them in with the academy deck.
name: Every kind
cards:
  # 1. Cancel a move, or a cancel
  - name: Parry
    copies: 2
    points: 2
    reaction: { to: [action, reaction] }

  - name: Customs Officer
    points: 3
    reaction: { to: [treasure, secret-theft] }

  # 2. Several steps on one seat or one card
  - name: Spyglass
    points: 3
    action:
      - { do: peek, cards: secret, of: opponent }
      - { do: take, cards: hand, of: them, look: true }

  - name: Appraiser
    points: 2
    action:
      - { do: reveal, of: opponent }
      - { do: steal, cards: it, if: { it: { atMost: 5 } } }

  # 3. Either this or that
  - name: Toll Gate
    points: 4
    action:
      - do: either
        of: opponent
        by: them
        this: [{ do: discard, cards: hand, of: them, by: them, count: 2 }]
        or: [{ do: skip, of: them }]

  # 4. If, otherwise
  - name: Comeback
    points: 3
    action:
      - do: if
        if: behind
        then: [{ do: draw, count: 3 }]
        otherwise: [{ do: draw }]

  - name: Mugger
    points: 4
    action:
      - { do: steal, cards: treasure, of: opponent, atMost: 5 }
      - { do: draw, count: 2, unless: did }

  # 5. Amounts from the table
  - name: Informers
    points: 3
    action:
      - { do: draw, per: your-secrets }
      - { do: discard, cards: hand, of: opponents, by: owner, downTo: 3 }

  # 6. Cards by points, rank, tag or name
  - name: Tax Collector
    points: 5
    action:
      - { do: discard, cards: treasure, of: opponents, only: highest }

  - name: Fortune Teller
    points: 2
    action:
      - { do: name }
      - { do: take, cards: hand, of: opponent, named: true }

  # 7. The deck
  - name: Scout
    points: 3
    action:
      - { do: take, cards: deck, top: 3 }

  - name: Wild Ride
    points: 4
    action:
      - { do: play, cards: deck, open: true }

  - name: Sweeper
    points: 2
    action:
      - { do: shuffle, cards: discards }
      - { do: put, cards: treasure, of: opponent, where: bottom }

  # 8. Back to a hand, and out of the discards
  - name: Grave Robber
    points: 3
    action:
      - { do: return, cards: treasure, of: opponent }
      - { do: play, cards: discards, as: treasure }

  - name: Mimic
    points: 1
    action:
      - { do: copy, cards: discards, top: 1 }

  # 9. Hands change hands
  - name: Masquerade
    points: 4
    action:
      - { do: swap, cards: hand, of: opponent }

  - name: Round Dance
    points: 5
    action:
      - { do: pass }

  # 10. Turns
  - name: Hourglass
    points: 2
    action:
      - { do: reverse }
      - { do: extra-turn }

  - name: Quick Hands
    permanent:
      - { extraPlay: 1 }

  # 11. At a moment
  - name: Rooster
    permanent:
      - when: turn-start
        steps: [{ do: draw }]
      - when: steal
        for: opponents
        steps: [{ do: discard, cards: hand, of: them, by: them }]

  - name: Phoenix Egg
    points: 4
    whenPlayed: [{ do: draw }]
    whenDiscarded: [{ do: draw, count: 2 }]

  # 12. Ongoing effects on others
  - name: Curfew
    permanent:
      - { target: 3, for: opponents }
      - { forbids: steal, for: opponents }

  - name: Thin Rations
    permanent:
      - { lessDraw: 1, for: opponents }
      - { handLimit: 4, for: opponents }
      - { openHand: true, for: opponents }

  # 13. A curse
  - name: Bad Debt
    copies: 2
    curse:
      - { bonus: -5 }

  # 14. Attach a card to another
  - name: Gilding
    attach: { cards: treasure, points: 4, protects: true }

  - name: Puppet Strings
    attach: { cards: treasure, of: opponent, steals: true }

  # 15. Protection, points from the table, and sets
  - name: Iron Idol
    points: 3
    chest:
      - { protects: this }
      - { bonus: 1, per: your-permanents }

  - name: Pearl
    copies: 3
    points: 2
    tags: [pearl]
    chest:
      - { bonusBySet: [0, 3, 9] }

  # 16. Other ways to win and lose
  - name: Tightrope
    curse:
      - { exactTarget: true }

  - name: Pearl Diver
    points: 2
    action:
      - { do: win, if: { count: your-treasures, tag: pearl, atLeast: 3 } }
