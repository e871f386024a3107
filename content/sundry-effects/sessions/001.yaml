# What happened at the table, kept by Casefile. The story goes in the recap beside it.
session: 1
played: 2026-12-25
present: [nives-furlan, ottavio-cossutta]
events:
  - event: scene
    title: The hall
    question: What will he part with first?
  - event: npc
    name: Notary Benussi
    threshold: 3
    about: he has the keys, and a very light step
  - event: move
    who: ottavio-cossutta
    move: study
    about: an umbrella with a familiar repair
    dice: [1, 4]
    modifiers:
      - {from: sharp, value: 2}
    total: 7
    band: 7-9
    question: What here is not as it should be?
  - event: scene
    title: The fourth room of a three-room flat
    question: What will he part with first?
  - event: move
    who: ottavio-cossutta
    move: together
    about: his mother's kitchen, with lot numbers on
    dice: [1, 4]
    modifiers:
      - {from: steady, value: 0}
    total: 5
    band: 6-
    reaction: shutdown
    wounds:
      - {move: together}
  - event: move
    who: nives-furlan
    move: study
    about: the notary, who has not taken off his gloves
    dice: [2, 3]
    modifiers:
      - {from: sharp, value: 0}
    total: 5
    band: 6-
    question: What do they want, and what are they afraid of?
  - event: scene
    title: The corridor
    question: How do I get her to stand still long enough to be described?
  - event: move
    who: nives-furlan
    move: risk
    stat: tough
    about: forcing the street window against the wind
    risk: the shutter comes back at her
    dice: [2, 4]
    modifiers:
      - {from: tough, value: 1}
    total: 7
    band: 7-9
  - event: move
    who: nives-furlan
    move: harm
    damage: 2
    about: the shutter, with the bora behind it
    dice: [4, 3]
    modifiers:
      - {from: tough, value: 1}
      - {from: damage, value: -2}
    total: 6
    band: 4-6
    wounds:
      - move: risk
        variant:
          number: 3
          name: Eyes on the Door
          line: Whatever else is happening, part of you is counting the steps to the way out.
          stats: {sharp: -1}
  - event: scene
    title: Six o'clock
    question: Who comes to value the valuer?
  - event: move
    who: ottavio-cossutta
    move: study
    about: the conditions of valuation, in his own small print
    dice: [3, 1]
    modifiers:
      - {from: sharp, value: 2}
      - {from: shaken, value: -1}
    total: 5
    band: 6-
    question: What is my safest way in, or out?
  - event: move
    who: nives-furlan
    move: risk
    stat: tough
    about: getting the pen away from the notary
    risk: he finishes describing her
    dice: [6, 5]
    modifiers:
      - {from: tough, value: 1}
    total: 12
    band: 10+
  - event: npc
    name: Notary Benussi
    about: a porter, with an umbrella
    dice: [5, 4]
  - event: move
    who: ottavio-cossutta
    move: risk
    stat: sharp
    about: entering one lot that cannot be priced
    risk: he thinks of a figure
    dice: [1, 6]
    modifiers:
      - {from: sharp, value: 2}
      - {from: shaken, value: -1}
    total: 8
    band: 7-9
  - event: scene
    title: The stairs
    question: Who comes to value the valuer?
  - event: note
    text: They leave by the service door at four minutes past six, without the umbrella.
    public: true
  - event: rest
    who: ottavio-cossutta
    rest: calm
  - event: reveal
    secrets:
      - {part: name, text: The Inventory}
      - part: fear
        text: That a life comes to a list of things, and the list is short
      - part: manifest
        text: A dead man's flat holds the belongings of whoever comes to value it
      - part: amplify
        text: Whatever is given a price is gone from its owner, with all that it meant
      - part: acute
        text: The valuation must be signed by six, and the wind has closed the street
      - {part: goal, text: To be complete}
      - part: asset
        text: The notary, who has nothing left and recommends it
      - part: asset
        text: A corridor with one more room than last time
      - part: asset
        text: Ottavio's inability to see a thing without pricing it
      - part: question
        text: What will he part with first?
      - part: question
        text: How do I get her to stand still long enough to be described?
      - part: question
        text: Who comes to value the valuer?
      - {part: prose}
