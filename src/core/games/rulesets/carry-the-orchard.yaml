# Casefile's own game. `odds --game carry-the-orchard` shows its balance, and a test holds it.
title: Carry the Orchard
extends: wretched
summary: Your valley is under water. Take its last tree over the mountains before the snow.
intro: >-
  They closed the dam in spring, and everyone went over the mountains to start again. You stayed to
  dig up one young tree, grafted from the oldest in the village. Now it is autumn, the tree is in a
  handcart, and you are not sure of the way. The tower is your strength, the Kings are the winter,
  and the tree has only so many leaves.
credits:
  - Carry the Orchard was written for Casefile by a language model, and is under Casefile's licence.
warning: The loss of a home, grief, hunger, cold, illness and injury.
published:
  part: The road
  dossier: What was carried
  summary: The road over the mountains from {valley}, as {name} set it down.
turn: day
opening: Day {turn} on the road from {valley}.
closing:
  - Where do you sleep tonight, and how does the tree look?
  - What do you tell it, that you would tell nobody else?
epilogue: Let forty autumns pass. Someone who never knew you stops at the place where this ended. What do they find, and what do they call it?
farewell: Set the handles down. You have carried something heavy a long way. Stretch your back, drink some water, and eat a piece of fruit if there is one in the house.

firstEntry:
  title: First page
  prompts:
    - The water has reached the orchard wall, and the cart is loaded. Who are you, and why was it you who stayed?
    - Describe the tree as it stands today, and the taste of the fruit that it is too young to bear.
    - The cart had room for one thing more. What did you take, and what did you leave on the table?
    - What did you promise the one who is waiting?

setup:
  pulls: 10 # The digging has tired you before you start.
  questions:
    name:
      ask: You are the last to leave. What is your name?
      label: Carried by
      role: narrator
      unnamed: The carrier
      suggestions:
        [
          Oda Marrin,
          Tomas Ferrow,
          Ilse Okoro,
          Benedek Ash,
          Nuala Prewitt,
          Old Jory,
          Sefa Lindqvist,
          Wren Adair,
        ]
    tree:
      ask: What is the tree?
      label: The tree
      role: subject
      unnamed: The tree
      suggestions:
        - The Widow's Pear
        - The Bellringer Plum
        - The Schoolyard Mulberry
        - The Late Russet
        - The Ferryman's Quince
        - The Wedding Apricot
        - The Sour Margaret
        - The Two-Sisters Cherry
    valley:
      ask: What was your valley called?
      label: From
      unnamed: the valley
      suggestions:
        [
          Ellerdale,
          Low Sarn,
          Saint Orrin,
          Marrowmere,
          Vessa,
          Nether Quill,
          Anselm's Ford,
          Hallow Combe,
        ]
    waiting:
      ask: Who is waiting on the other side?
      label: Awaited by
      suggestions:
        - Your sister, who said that it could not be done
        - Your father, who no longer knows what year it is
        - A child who was born after the move
        - The friend who signed the paper for the dam
        - Someone who asked you a question, and has had no answer
        - The whole village, which has dug the hole already
        - Your teacher, who made the graft
        - Nobody, as far as you know

suits:
  hearts: the valley
  clubs: the road
  diamonds: strangers
  spades: the tree

topics:
  animals: an animal in danger
  bereavement: graves, and the death of someone close
  family: family quarrels
  hunger: going without food
  illness: fever and failing memory
  injury: wounds and falls
  threat: theft, and people who mean harm

neutral:
  title: A stretch of road
  prompt: For some hours nothing is asked of you but to walk. What do you notice that you would have missed at any other pace?

salvation:
  title: Milestones
  tokens: 5
  target: 4

counters:
  leaves: { title: Leaves, start: 11, ending: bare }

endings:
  tower:
    label: Your strength fails
    short: Strength
    meaning: The tower falls, and the tree is planted where the cart stopped.
    stamp: Planted here
    title: As far as it goes
    text: The cart could be pushed no further. The tree was planted where it stopped, in a place that nobody would have chosen.
    question: What is this place like, and what do you dig with?
    ask: You can carry it no further, and plant it here. And you?
    choices:
      stay:
        label: I stay with the tree
        title: A village of one
        stamp: Settled
        text: The tree was planted where the cart stopped, and its carrier stayed to keep the deer off. In time the place needed a name.
        question: What do you build first, and what word do you send over the mountain?
      leave:
        label: I go on without it
        title: Empty-handed
        stamp: Planted here
        text: The tree was planted where the cart stopped. Its carrier came over the mountain with nothing but directions to it.
        question: How do you mark the place, and what do you say when they look behind you for the cart?
  kings:
    label: Winter closes the pass
    short: Winter
    meaning: Four Kings gather, and the snow comes first.
    stamp: Snowbound
    title: The pass is closed
    text: Winter reached the pass first. The record stops on the near side of the mountains.
    question: Where do you wait for a spring that seems too far off to plan for?
    suits:
      hearts:
        stamp: Turned back
        title: The new shore
        text: With the pass closed, the only road led down again. The tree stands at the edge of the water, as near to home as there is land.
        question: What can be seen of the village from where you plant it?
      clubs:
        stamp: Snowbound
        title: The roadmenders' hut
        text: The snow shut the door of a stone hut, with the carrier and the tree inside. This book was found there at the thaw, on a shelf, wrapped against the damp.
        question: There is wood for one month, and the cart is made of wood. What do you write for whoever opens the door?
        topics: [hunger]
      diamonds:
        stamp: Taken in
        title: Only until spring
        text: Strangers took in the carrier and the tree, only until spring. The tree is now taller than their barn.
        question: On what day do you notice that you have called this place home?
      spades:
        stamp: Frostbitten
        title: One cutting
        text: The frost went through to the root. One twig was saved, and wintered inside a coat.
        question: Which twig do you cut, and what wild tree will you trust it to?
  salvation:
    label: You arrive
    short: Arrival
    meaning: The last milestone is passed, and the tree reaches its people.
    stamp: Delivered
    title: New ground
    text: The tree came over the mountains alive, and was planted among people who knew its name. It will be seven years before anyone knows whether the fruit tastes the same.
    question: Who sees you first, and who puts in the first spadeful?
  bare:
    label: The last leaf falls
    short: Leaves
    meaning: The tree loses its last leaf, and nobody can say if it is dead or sleeping.
    stamp: Dormant
    title: The last leaf
    text: The last leaf fell on the road. A dead tree and a sleeping one look the same until April, and the record stops before then.
    question: One scratch of the bark would tell you whether it is green beneath. Do you look?

cards:
  # The standard rules give each A, 3, 5, 7 and 9 a pull.
  AH:
    title: A letter under a stone
    prompt: At a fork in the road you find a tin under a stone, with your name scratched on the lid. Someone left it in spring, with the way written out milestone by milestone, in case you came. Whose hand is it, and what have they added at the bottom?
  2H:
    title: The key
    prompt: You find your door key in your coat, and remember that you locked up. By now there are fish in the kitchen. What did you do in the last hour in that house, and what do you do with the key?
  3H:
    title: The ones who stayed
    prompt: The company moved every grave that had a stone. You lie awake over one that had none, and start the day with nothing in your legs. Who is still down there, and what would they say about this errand?
    topics: [bereavement]
  4H:
    title: A word of your own
    prompt: You say a word aloud, and realise that it was only ever used in the valley. It names something that other places have never needed to name. What is the word, and how would you explain it?
  5H:
    title: The show of hands
    prompt: All day, uphill, you argue again with the meeting that took the company's money. You have better answers now, and they use up your breath. How did you vote, and who saw?
  6H:
    title: The picking song
    prompt: The wheel creaks in time with the song that everyone sang at harvest, and the miles go easily. You reach the third verse and find that it has gone, since that was always someone else's part. Whose was it, and what words do you put in its place?
    tokens: -1
  7H:
    title: The last sight of it
    prompt: The road doubles back, and there below is the whole lake, when you had thought that you were done with looking. Nobody warned you that it would be beautiful. What can you still place, and how long do you stand there?
  8H:
    title: Valley earth
    prompt: You have been saving a bag of soil from home, and today you pack it round the roots. Something small falls out of it, lost years ago and blamed on someone. What is it, and to whom do you owe an apology?
    counters: { leaves: 1 }
  9H:
    title: What was said at the wagon
    prompt: On the day that the others left, one of your family said that you cared more for a tree than for them. You have pushed that sentence up every hill since. Which part of it was true?
    topics: [family]
  10H:
    title: The feast day
    prompt: Counting back through this book, you find that today is the village feast. You stop early and keep it, with what you have. Which custom can be done by one person, and which do you attempt anyway?
    handBack: true
  JH:
    title: No great loss
    prompt: You catch yourself feeling light, and trace it to something in the valley that you will never have to see again. You sit so long with this that you forget the watering. What are you glad is under the water?
    counters: { leaves: -1 }
  QH:
    title: The grafter's hands
    prompt: Retying a cord, you see your hands make a knot that you do not remember learning. The one who taught you was forgetting names by then, but never this. What else did they leave in you without saying so?
    topics: [illness]
  KH:
    title: The geese go over
    prompt: The geese pass in the night, weeks early, on the line that always took them to your water meadows. At home this was the signal for a certain job, and everyone turned out for it. What was it, and what do you do now with the urge?

  AC:
    title: The old drove road
    prompt: You drag the cart through a thicket and come out on a green road that is on no map. It was laid out by people with heavy loads, and takes every slope kindly. What have they left along it that shows they thought of you?
  2C:
    title: An inventory
    prompt: The hill ahead is too steep for all that you carry, so you lay everything out on the grass. One thing has to stay here, and the useful things cannot. What do you leave, and how do you arrange it?
  3C:
    title: The wheel
    prompt: A spoke goes, then its neighbour, and the cart kneels in the road. The only thing that will mend it is something that you brought for another reason. What is now part of the wheel?
  4C:
    title: Downhill
    prompt: For three miles the road falls gently, and you do what you have wanted to do since the first day. You climb on and ride, with the branches streaming over you. What do you shout, and who turns out to have heard?
    tokens: -1
  5C:
    title: The ford
    prompt: The bridge is gone, and you have not stepped into moving water since the valley filled. The cart must go over in pieces, and the tree in your arms. What happens in the middle, on the last crossing?
    pulls: 2
  6C:
    title: The same gate
    prompt: At dusk you come to a gate that you admired at dawn. A whole day has gone in a circle, and the water can with it. At which turning did you know, and why did you keep walking?
    tokens: 1
    counters: { leaves: -1 }
    goes: deck
  7C:
    title: Your hands
    prompt: The handles have worn through your gloves, and then through what was under them. Tonight you cannot close your fingers round the pencil, and this entry looks like a stranger's. What were these hands known for?
    topics: [injury]
  8C:
    title: Someone else's ruin
    prompt: You shelter in a village that was left long before yours, for no reason that you can see. Behind one house a row of fruit trees has gone on bearing for nobody. What do you learn here about what lasts?
  9C:
    title: The last of the bread
    prompt: The food bag holds a crust, and a jar of last year's fruit that you meant to deliver. It is the only proof of what the tree is for. Do you open it?
    topics: [hunger]
  10C:
    title: The ledge
    prompt: The road narrows to a shelf that is a hand wider than the cart. Halfway along, the outer wheel finds air, and for a moment you could save either yourself or the load. What does your body choose before you can?
    pullsOn: 4
    topics: [injury]
  JC:
    title: The wires
    prompt: For a day you walk beneath the new power line, and hear it hum with your river. It ends at a hamlet where one window is lit for the first time. What do you see through that window, and what does it do to your anger?
  QC:
    title: Above the cloud
    prompt: You wake to find every valley filled with white, as if all of them had been dammed. For an hour nobody in the world has a home, and then it lifts. What do you decide in that hour?
  KC:
    title: The snow poles
    prompt: The roadmenders are coming down for the year, planting tall red poles as they go. The foreman shows you, on the nearest one, where the snow will reach. What does he advise, and what do you tell him?

  AD:
    title: The retired postwoman
    prompt: She walked these mountains for thirty years, and makes you haul the cart up to her door before she will talk. Then she gives you every short cut as a story about who lived there. Which story do you write down in full?
  2D:
    title: Why a tree?
    prompt: A child walks beside you from one end of a village to the other, asking questions. The last one is why you did not simply take a pip, and when you have explained grafting they ask it again. What is the real answer?
  3D:
    title: The inspector
    prompt: No living plant may cross the district line without a certificate from its place of origin. The inspector is not unkind, but your place of origin is no longer on his list. How do you get across, and what does he write in his book?
  4D:
    title: A place at the table
    prompt: A household feeds you without asking anything, and someone else waters the tree. They have a spare room, a south wall, and a way of not mentioning either. What nearly makes you stay?
    counters: { leaves: 1 }
  5D:
    title: Firewood
    prompt: You wake to find a man standing over the cart with a hatchet. He has a cold family somewhere behind him, and sees a small tree on some dry planks. How does the night end?
    counters: { leaves: -1 }
    topics: [threat]
  6D:
    title: The surveyor
    prompt: The traveller who shares your fire turns out to have drawn the line that the water rose to. She remembers your village exactly, and with love, in numbers. What do you ask her, and do you say who you are?
  7D:
    title: Going the other way
    prompt: You meet a neighbour from home, walking back. They have seen the new place, and would sooner live beside the lake than spend a winter there. What do they tell you that you wish they had not?
  8D:
    title: A goat
    prompt: A goat has joined you, and cannot be made to understand otherwise. It is warm at night and excellent company, and you are slow to see what it is after. What do you name it, before and after?
    counters: { leaves: -1 }
  9D:
    title: Another's load
    prompt: An old man is carrying something over the mountain that is even less sensible than a tree. He cannot manage the next hill, so you climb it twice. What is he carrying, and why do you not laugh?
  10D:
    title: The collector
    prompt: A well-dressed stranger knows the variety at a glance, and offers it a glasshouse, a label and a certain future. You refuse the price, but let them cut one shoot. What do you insist that the label says?
    counters: { leaves: -1 }
  JD:
    title: The story gets ahead of you
    prompt: At an inn they are telling of a saint, or a lunatic, who is taking a whole forest over the mountains. In the morning a dozen people turn out to push. What have they got wrong about you, and which part do you leave uncorrected?
    skip: forced
  QD:
    title: One handle each
    prompt: Someone takes the other handle without a word, and for a day you walk in step. You have no language in common, and by evening you have told each other everything. What do you think that they said?
    tokens: -1
  KD:
    title: Shutters
    prompt: The high farms are closing, and the herds come down the road around you like a river with bells. The last woman to leave tells you where she hides her key. What does she ask you to do in return, if you get that far?

  AS:
    title: A second summer
    prompt: The wind turns south, the ice runs off the rocks, and you push on until you drop so as not to waste it. In the evening you find that the tree has been fooled into a single blossom. What do you let yourself imagine?
    pulls: 1
  2S:
    title: Spots
    prompt: There are brown rings on the lower leaves, and you know three remedies, all of which grew in the valley. That leaves the knife. How much do you cut, and whose voice tells you that it is not enough?
    counters: { leaves: -2 }
  3S:
    title: One can of water
    prompt: The spring on the map is a stain on a rock. There is enough in the can for you or for the tree, and the next stream is a day away. How do you divide it?
    coin:
      heads: { pulls: 2 }
      tails: { pulls: 0, counters: { leaves: -1 } }
  4S:
    title: A passenger
    prompt: Something has been living in the tree since the valley, and has only now shown itself. So you have saved two things, and it has no idea that it has moved. What is it, and what do you change for its sake?
  5S:
    title: The gale
    prompt: The wind gets into the branches and tries to sail the cart off the mountain. You spend the night lying across the roots, holding the trunk in both arms. What do you promise, and to whom, if it will only stop?
    counters: { leaves: -1 }
  6S:
    title: Below the graft
    prompt: A strong shoot has come from the wild root, below the join, and it is drinking what the rest needs. It is the only part of the tree that seems to like the journey. What has begun to grow in you out here, and will you cut that too?
    counters: { leaves: -1 }
  7S:
    title: Fever
    prompt: You gave the tree your blanket, and by noon you are shaking. In the worst of it the tree talks, at length, and it has complaints. What does it say that it wanted?
    topics: [illness]
  8S:
    title: Soft rain
    prompt: It rains all day, warm and fine, and you are wretched while the tree has the best day of its life. By evening it smells exactly like the orchard. Where does the smell put you, and who is there?
    counters: { leaves: 1 }
  9S:
    title: It has taken root
    prompt: You rested too long in a sheltered spot, and a white root has gone through the sacking into the ground. It is good soil, and the tree has plainly made up its mind. What do you say as you pull it free?
    counters: { leaves: -1 }
  10S:
    title: The hind
    prompt: At first light a thin deer is eating the tree, delicately, with a late fawn behind her. You have a stone in your hand and a clear throw. How many mouthfuls do you allow?
    counters: { leaves: -1 }
    topics: [animals]
  JS:
    title: The tag
    prompt: Under the binding you find a strip of lead, stamped by whoever made the graft. It does not bear the name that you expected, and you begin to doubt that you dug up the right tree. Would it matter, and will you tell them?
  QS:
    title: Pressed
    prompt: A leaf comes away in your hand, perfect, and redder than any that the old tree bore. You put it between these pages, where someone will find it one day. What do you write beside it?
    counters: { leaves: -1 }
  KS:
    title: Ice in the can
    prompt: This morning the water has a lid on it, and each leaf is edged with white. You count the days that you have spent and the days that you need, twice. What do you give up, starting now, to make the sum come out?
