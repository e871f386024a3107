// The reader's choices. They live as attributes of <html>, and are remembered where a browser allows.
const { dataset } = document.documentElement;
const systemDark = matchMedia('(prefers-color-scheme: dark)');

function choose(name: string, value: string): void {
  dataset[name] = value;
  try {
    const { story, scheme } = dataset;
    localStorage.setItem('casefile', JSON.stringify({ story, scheme }));
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

const SWITCHES = {
  story: { on: 'only', off: 'all', byDefault: () => false },
  scheme: { on: 'dark', off: 'light', byDefault: () => systemDark.matches },
};

for (const [name, { on, off, byDefault }] of Object.entries(SWITCHES)) {
  const button = document.querySelector(`[data-switch="${name}"]`);
  const isOn = () => (dataset[name] ? dataset[name] === on : byDefault());
  const show = () => button?.setAttribute('aria-pressed', String(isOn()));
  button?.addEventListener('click', () => {
    choose(name, isOn() ? off : on);
    show();
  });
  systemDark.addEventListener('change', show);
  show();
}
