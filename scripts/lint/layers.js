/** In each of these folders, a part may import only the parts that are listed before it. */
export const LAYERS = {
  src: ['client', 'domain', 'infra', 'modules', 'app', 'cli'],
  'src/infra': ['platform', 'database', 'uptime', 'event-store', 'http', 'mail'],
  'src/modules': [
    'players',
    'decks',
    'games',
    'bots',
    'clocks',
    'chat',
    'rematches',
    'streams',
    'replays',
    'notices',
    'accounts',
    'backups',
    'health',
    'limits',
    'socket',
    'metrics',
    'site',
  ],
};
