# What happened at the table, kept by Casefile. The story goes in the recap beside it.
session: 1
played: 2026-12-25
present: [farida-noor, stan-platt, tegan-platt]
events:
  - event: scene
    title: Alma Street, with nobody in it
    question: Who would be least missed?
  - event: move
    who: tegan-platt
    move: study
    about: a pool of light going up the street at walking pace
    dice: [1, 6]
    modifiers:
      - {from: sharp, value: 2}
    total: 9
    band: 7-9
    question: What here is not as it should be?
  - event: npc
    name: Mr Oxley
    threshold: 2
    about: a widower who went a different way home
  - event: move
    who: farida-noor
    move: study
    about: Mr Oxley, in the bus shelter since Sunday
    dice: [6, 4]
    modifiers:
      - {from: sharp, value: 0}
    total: 10
    band: 10+
    question: What happened here, and how long ago?
  - event: scene
    title: The crossing on Sandgate
    question: Who would be least missed?
  - event: move
    who: farida-noor
    move: risk
    stat: quick
    about: getting Mr Oxley over the road
    risk: the driver does not see either of them
    dice: [6, 4]
    modifiers:
      - {from: quick, value: 1}
    total: 11
    band: 10+
  - event: scene
    title: Tea at Tegan's mother's
    question: How do I make them glad to be replaced?
  - event: npc
    name: Dawn Platt
    threshold: 2
    about: Tegan's mother, who has already dished up
  - event: move
    who: tegan-platt
    move: together
    about: her mother, laughing with a lit patch of lino
    dice: [3, 3]
    modifiers:
      - {from: steady, value: -1}
    total: 5
    band: 6-
    reaction: pleading
    wounds:
      - move: together
        variant:
          number: 6
          name: The Strong One
          line: Somebody has to be fine, and everyone has agreed that it is you.
          table: If others can see you, your reaction waits until you are alone. Then it is worse.
  - event: move
    who: stan-platt
    move: study
    about: his daughter-in-law's face
    dice: [2, 2]
    modifiers:
      - {from: sharp, value: 0}
    total: 4
    band: 6-
    question: What do they want, and what are they afraid of?
  - event: scene
    title: The grey cabinet
    question: How do I keep them from the cabinet until the clocks change?
  - event: npc
    name: Gavin Lisle
    threshold: 3
    about: the contractor's engineer, never early or late
  - event: move
    who: stan-platt
    move: risk
    stat: tough
    about: putting a brake bar through the cabinet door
    risk: Gavin's van keeps to its route
    dice: [6, 5]
    modifiers:
      - {from: tough, value: 1}
    total: 12
    band: 10+
  - event: move
    who: tegan-platt
    move: study
    about: the controller's list of unmatched objects
    dice: [3, 2]
    modifiers:
      - {from: sharp, value: 2}
      - {from: shaken, value: -1}
    total: 6
    band: 6-
    question: What is about to happen?
  - event: note
    text: Gavin's name is not on the list. He has never once been out of place.
  - event: scene
    title: Stan goes home the wrong way
    question: Who would be least missed?
  - event: move
    who: stan-platt
    move: harm
    damage: 2
    about: the 93 bus, at walking pace
    dice: [5, 2]
    modifiers:
      - {from: tough, value: 1}
      - {from: damage, value: -2}
    total: 6
    band: 4-6
    wounds:
      - {move: harm}
  - event: move
    who: farida-noor
    move: together
    about: a 999 operator who cannot hear her
    dice: [6, 5]
    modifiers:
      - {from: steady, value: 0}
    total: 11
    band: 10+
  - event: reveal
    secrets:
      - part: manifest
        text: The new lamps learn each person's way home and light it ahead of them. Turn aside, and the light goes on without you
