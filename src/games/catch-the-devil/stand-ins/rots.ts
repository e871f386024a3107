// Ready-made Rots, as examples for a GM who is stuck and for a table that wants to start at once.
import type { Rot } from '../rot.ts';

export const READY_ROTS: Rot[] = [
  {
    name: 'The Waiting List',
    fear: 'Falling ill and not being believed.',
    steps: [
      { step: 'manifest', text: 'Whatever the clinic writes in your notes becomes true of you.' },
      { step: 'amplify', text: 'Every surgery in the county now shares the one system.' },
      { step: 'acute', text: 'One of them has been marked as deceased, effective Friday.' },
    ],
    goal: 'To close every open file in town.',
    assets: [
      'A receptionist who has not gone home since March.',
      'An ambulance that arrives before it is called.',
      'A relative who only wants them to get help.',
    ],
    questions: [
      'How do I get each of them into a room alone?',
      'Whose word would be taken over theirs?',
      'What have they kept on paper, and how do I get it?',
    ],
  },
  {
    name: 'The Understudy',
    fear: 'That nobody would notice if you were gone.',
    steps: [
      { step: 'manifest', text: 'Something covers the shifts you miss, and is better liked.' },
      { step: 'amplify', text: 'A third of the street has been covered for, and is thriving.' },
      { step: 'acute', text: 'Last night one of them was thanked for a visit they never made.' },
    ],
    goal: 'To be given their keys, freely.',
    assets: [
      'Every voice message that they have ever left.',
      'A manager delighted with the improvement.',
      'The empty flat across the landing.',
    ],
    questions: [
      'What are they too tired to keep doing?',
      'Who could still tell us apart?',
      'How do I keep them from comparing diaries?',
    ],
  },
  {
    name: 'The Arrears',
    fear: 'Owing more than you can ever pay.',
    steps: [
      { step: 'manifest', text: 'A lender takes its instalments in years that you remember.' },
      { step: 'amplify', text: 'It has bought the debts of the school, the council and the dead.' },
      { step: 'acute', text: 'A parent named one of them as guarantor, and has just defaulted.' },
    ],
    goal: 'To foreclose on the house where they all first met.',
    assets: [
      'Two patient bailiffs with the same face.',
      'A magistrate who is behind on her payments.',
      'A signature that is certainly theirs.',
    ],
    questions: [
      'What would each of them borrow for?',
      'How do I make them too ashamed to tell each other?',
      'Which of them would sell the others’ share?',
    ],
  },
];
