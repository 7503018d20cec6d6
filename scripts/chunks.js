// Left alone, the bundler gives a lesson a hundred small files, which compress a fifth worse than
// a few large ones. Each group takes its modules, with all that they import, unless an earlier
// group has them. A browser test holds each lesson to its budget; when that fails, look here first
// for a small module that ties it to a group that it has no use for.
const GROUPS = {
  // A lesson comes by `import()`, and its page would otherwise have no styles until scripts ran.
  styles: [/\.css$/],
  page: [
    /node_modules\/(svelte|@sveltejs\/kit)\/src\/(?!reactivity\/window)/,
    /icons\/(shuffle|play|pause|chevron-left|chevron-right)\./,
    /literata/,
    /routes\/(\+layout|\+error|lessons\/.*\+page)\.(svelte|ts)/,
    /core\/(math\/(memoize|random|ranking|number-words)|cube\/scramble)/,
    /features\/(site\/\w+|lesson\/LessonPage)\.svelte|lessons\/lesson\./,
    /components\/(page\/Link|lesson\/(Fact|Figure\.|Guess|Lesson)|player\/Moves)/,
    /controls\/(Switch|Slider|InMenu|ExtraControls)|cube\/(keep-turns|Scrambled)|downloads\/offers/,
  ],
  links: [/links\/(playground|solve)-link/],
  share: [/share\/Share/],
  player: [/player\/Player\./],
  reader: [/entry\/(UseMyCube|OwnCube)/],
  recipes: [/components\/layers\/(?!StageChooser)/, /exercises\/layer-stage/],
  charts: [/charts\/(ChartFrame|DataTable|GrowthTable|scale)/, /d3-array.*js$/],
  runs: [
    /components\/search\/(RunControls|run\.|search-replay|lifetime|Counters|memory)/,
    /components\/search\/(Ending|beats|sides)/,
    /stop-words|heuristics\/heuristic|move-order|search\/(meter|side\.)/,
  ],
  pairs: [/heuristics\/fresen/],
  stepper: [
    /stepper\/(SolverStepper|BareGraph)|cube\/MiniNet/,
    /search\/(state-store|queue|meeting)|general\/general/,
  ],
  bfs: [/general\/bfs/],
  bidirectional: [/general\/bidirectional\./],
  guided: [/general\/a-star/],
  race: [/search\/race\/(Race|clusters)/],
  frontier: [/frontier\/Frontier/],
  discs: [/frontier\/(Discs|ChartOnRequest)/],
  memory: [/search\/Memory(Limit|Request)/],
};

// Each of these libraries is one file, so all that any page used of it would load with a lesson.
// Code that is not named here gets a second copy, which loads only when that code does.
/** @type {Record<string, RegExp>} */
const EARLY_USERS = {
  valibot: /state\/saved\//,
  'd3-array': /charts\/scale|search\/search-replay/,
};

/** @returns {import('vite').Plugin} */
export function fewerChunks() {
  const groups = Object.entries(GROUPS).map(([name, patterns]) => ({
    name,
    test: (/** @type {string} */ id) =>
      patterns.some((pattern) => pattern.test(id.replaceAll('\\', '/'))),
  }));
  return {
    name: 'fewer-chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`^(${Object.keys(EARLY_USERS).join('|')})$`) },
      async handler(source, importer = '') {
        const found = await this.resolve(source, importer);
        const isEarly = EARLY_USERS[source].test(importer.replaceAll('\\', '/'));
        return found && !isEarly ? { ...found, id: `${found.id}?later` } : found;
      },
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
  };
}
