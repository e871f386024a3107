# What happened at the table, kept by Casefile. The story goes in the recap beside it.
session: 2
played: 2026-12-25
present: [farida-noor, stan-platt, tegan-platt]
events:
  - event: rest
    who: stan-platt
    rest: care
    healed: [harm]
  - event: rest
    who: tegan-platt
    rest: calm
  - event: scene
    title: Two rounds at once
    question: What would the nurse give to be in two places?
  - event: move
    who: farida-noor
    move: together
    about: her patients, who say that she has just been
    dice: [5, 3]
    modifiers:
      - {from: steady, value: 0}
    total: 8
    band: 7-9
    reaction: shutdown
  - event: move
    who: farida-noor
    move: study
    about: the charts, filled in and initialled
    dice: [6, 5]
    modifiers:
      - {from: sharp, value: 0}
      - {from: shaken, value: -1}
    total: 10
    band: 10+
    question: What is being kept from me?
  - event: scene
    title: A call to Reading
    question: How do I keep them from the cabinet until the clocks change?
  - event: move
    who: tegan-platt
    move: risk
    stat: sharp
    about: talking the helpdesk into a site visit
    risk: it learns what she is going to do
    dice: [1, 5]
    modifiers:
      - {from: sharp, value: 2}
    total: 8
    band: 7-9
  - event: scene
    title: One o'clock, the first time
    question: How do I keep them from the cabinet until the clocks change?
  - event: move
    who: stan-platt
    move: risk
    stat: steady
    about: running the cliff lift at night, with forty people whom nobody can see
    risk: Gavin reaches the brake
    dice: [5, 1]
    modifiers:
      - {from: steady, value: 1}
    total: 7
    band: 7-9
  - event: move
    who: stan-platt
    move: harm
    damage: 1
    about: Gavin's torque wrench
    dice: [2, 1]
    modifiers:
      - {from: tough, value: 1}
      - {from: damage, value: -1}
    total: 3
    band: 3-
    wounds:
      - move: risk
        variant:
          number: 4
          name: Running on Empty
          line: You cannot remember your last proper meal, and you have stopped being hungry.
          stats: {tough: -1}
      - move: study
        variant:
          number: 4
          name: Four in the Morning
          line: You lie awake going over it, and by daylight the words will not hold still.
          stats: {sharp: -1}
  - event: npc
    name: Gavin Lisle
    about: the down car, which is not in his diary
    dice: [6, 5, 6]
  - event: scene
    title: One o'clock, the second time
    question: How do I make them glad to be replaced?
  - event: move
    who: tegan-platt
    move: together
    about: her mother, asking her to leave it switched on
    dice: [6, 6]
    modifiers:
      - {from: steady, value: -1}
    total: 11
    band: 10+
  - event: move
    who: tegan-platt
    move: risk
    stat: sharp
    about: drawing the right fuse, by feel
    risk: the board is live
    dice: [4, 2]
    modifiers:
      - {from: sharp, value: 2}
    total: 8
    band: 7-9
  - event: move
    who: tegan-platt
    move: harm
    damage: 2
    about: two hundred and thirty volts
    dice: [2, 1]
    modifiers:
      - {from: tough, value: 0}
      - {from: damage, value: -2}
    total: 1
    band: 3-
    wounds:
      - move: harm
        variant:
          number: 6
          name: Only a Scratch
          line: You wear dark colours and do your own laundry.
          stats: {tough: -1}
          table: When you Suffer Harm, you hide it. Nobody can treat you until they find out.
      - move: study
        variant:
          number: 4
          name: Four in the Morning
          line: You lie awake going over it, and by daylight the words will not hold still.
          stats: {sharp: -1}
  - event: scene
    title: Greenwich Mean Time
    question: Who would be least missed?
  - event: rest
    who: farida-noor
    rest: calm
  - event: reveal
    secrets:
      - {part: name, text: The Usual}
  - event: reveal
    secrets:
      - part: amplify
        text: Whoever the light arrives at takes it for you, and likes it better. Doors, taps and drivers stop noticing the one left over
  - event: reveal
    secrets:
      - part: acute
        text: On the night the clocks go back, the system deletes whatever it cannot match
  - event: reveal
    secrets:
      - part: asset
        text: The helpdesk in Reading, where nobody has come in to work since June
  - event: reveal
    secrets:
      - part: asset
        text: Gavin Lisle, the contractor's engineer, who has not varied his day in a year
  - event: reveal
    secrets:
      - part: question
        text: Who would be least missed?
