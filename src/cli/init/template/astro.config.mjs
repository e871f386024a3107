import casefile from 'casefile';

export default {
  integrations: [casefile()],
};
