// Casefile's own wounded variants. They are not the book's.
import type { Tables } from '../tables.ts';

export const VARIANTS: Tables['variants'] = {
  risk: [
    {
      name: 'Second Thoughts',
      line: 'You see every way it could go wrong, and you see them one at a time.',
      stats: { quick: -1 },
    },
    {
      name: 'The Shakes',
      line: 'You keep your hands in your pockets now, where they cannot tell on you.',
      stats: { steady: -1 },
    },
    {
      name: 'Eyes on the Door',
      line: 'Whatever else is happening, part of you is counting the steps to the way out.',
      stats: { sharp: -1 },
    },
    {
      name: 'Running on Empty',
      line: 'You cannot remember your last proper meal, and you have stopped being hungry.',
      stats: { tough: -1 },
    },
    {
      name: 'Hair Trigger',
      line: 'You are out of the chair before you know what the noise was.',
      stats: { quick: 1 },
    },
    {
      name: 'Borrowed Time',
      line: 'Somewhere back there you stopped expecting to grow old. It is almost restful.',
      table: 'When you Take a Risk, name someone else who will pay if it goes wrong.',
    },
  ],
  study: [
    {
      name: 'Red String',
      line: 'Nothing is a coincidence any more, and you have a wall that proves it.',
      rolls: { study: 1 },
      table: 'With the true answer, the GM offers a connection that may not be there.',
    },
    {
      name: 'One More Look',
      line: 'You were the child who lifted the stone. You never learned to put it back.',
      table: 'When you Study, you stay too long. The GM says what has changed behind you.',
    },
    {
      name: 'Probably the Pipes',
      line: 'There is an ordinary explanation, and you will find it if it kills you.',
      rolls: { study: -1, together: 1 },
    },
    {
      name: 'Four in the Morning',
      line: 'You lie awake going over it, and by daylight the words will not hold still.',
      stats: { sharp: -1 },
    },
    {
      name: 'Thinks the Worst',
      line: 'Everyone is hiding something. The kind ones are only better at it.',
      table: 'When you Study a person, also ask what would make them betray you. They notice.',
    },
    {
      name: 'Open Book',
      line: 'You cannot search a face without your own giving something back.',
      table: 'Whatever you Study may ask one question about you. Answer it honestly.',
    },
  ],
  together: [
    {
      name: 'Gallows Humour',
      line: 'The worse it gets, the funnier you are. People have stopped laughing.',
      rolls: { together: 1 },
      table: 'When you Keep It Together, say the unforgivable thing. Someone will remember it.',
    },
    {
      name: 'Small Rituals',
      line: 'Lock, handle, lock again. So far it has kept everybody alive.',
      stats: { quick: -1, steady: 1 },
    },
    {
      name: 'Behind Glass',
      line: 'It is all happening a long way off, to someone who has your coat on.',
      rolls: { together: 1, study: -1 },
      table: 'When you Keep It Together, name something you used to feel and now do not.',
    },
    {
      name: 'Short Fuse',
      line: 'Fear goes in and anger comes out. You no longer feel it turn.',
      stats: { steady: -1, tough: 1 },
      table: 'If you react, break something too, unless a friend has a hand on your arm.',
    },
    {
      name: 'Leave the Light On',
      line: 'You find reasons to ring people late, and reasons not to hang up.',
      rolls: { together: -1 },
      table: 'When you Keep It Together, say who you reach for. If they are not there, go to them.',
    },
    {
      name: 'The Strong One',
      line: 'Somebody has to be fine, and everyone has agreed that it is you.',
      table: 'If others can see you, your reaction waits until you are alone. Then it is worse.',
    },
  ],
  harm: [
    {
      name: 'Badly Mended',
      line: 'It knitted, but not straight, and you can feel exactly where it will go next.',
      damage: 1,
    },
    {
      name: 'Scar Tissue',
      line: 'You have had worse. You say so often, and it is beginning to be a boast.',
      damage: -1,
    },
    {
      name: 'The Limp',
      line: 'You tell the others to go on ahead, and hate how readily they do.',
      stats: { quick: -1 },
    },
    {
      name: 'Ringing Ears',
      line: 'There is one high note under everything. Lately it has a rhythm, like speech.',
      stats: { sharp: -1 },
    },
    {
      name: 'Something for the Pain',
      line: 'Two every four hours, the label says. You think of it as an opening offer.',
      stats: { steady: -1 },
      rolls: { harm: 1 },
    },
    {
      name: 'Only a Scratch',
      line: 'You wear dark colours and do your own laundry.',
      stats: { tough: -1 },
      table: 'When you Suffer Harm, you hide it. Nobody can treat you until they find out.',
    },
  ],
};
