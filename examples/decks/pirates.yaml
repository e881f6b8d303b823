# Cards in the manner of a sister game, which knows nothing of secrets.
name: Pirates
guest: true
cards:
  - id: broadside
    name: Broadside
    copies: 2
    points: 5
    action:
      - { do: discard, cards: collection, of: opponent }

  - id: sea-wall
    name: Sea Wall
    permanent:
      - { protects: treasure }
      - { target: -2 }
