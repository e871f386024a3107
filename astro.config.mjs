import { defineConfig } from 'astro/config';
import casefile from 'casefile';

export default defineConfig({
  integrations: [casefile()],
});
