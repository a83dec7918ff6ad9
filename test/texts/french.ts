/** A small part of a language, with a phrase of several topics. */
export const french = {
  code: 'fr',
  name: 'Français',
  phrases: {
    'turn-started': 'Au tour de [{unit}][{faction}].',
    'word.victory': 'victoire',
  },
  labels: { 'rule.table.correction': 'La table peut corriger la machine.' },
  problems: { 'hex.off-map': '{hex} est hors de la carte' },
  page: { 'ask.start': 'Commencer' },
  rulebook: { 'section.set-up': 'Mise en place' },
};
