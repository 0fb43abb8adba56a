// Writes one core's calls in TypeScript, each with its types and the checks of its arguments.
import { Stop } from '../stop.ts';
import { type Argument, readSignature } from './signature.ts';
import { importsFor, type Shape, typeOf, union } from './types.ts';

/** What cpp/bindings/bind.hpp says of a call. */
export interface Call {
  signature: string;
  about: string;
  /** One word for each argument: its kind, then `?` if it is optional, then `:name` if it fills a struct's field. */
  kinds: string;
  result: Shape;
}

/** Each kind of argument has a type, and a check in web/engine/arguments.ts. */
const KINDS: Record<string, { type: string; check: string }> = {
  number: { type: 'number', check: 'read.number' },
  flag: { type: 'boolean', check: 'read.flag' },
  text: { type: 'string', check: 'read.text' },
  letters: { type: 'string', check: '...read.letters' },
  numbers: { type: 'Numbers', check: 'read.numbers' },
  lists: { type: 'Numbers[]', check: 'read.lists' },
  bytes: { type: 'Uint8Array', check: 'read.bytes' },
  family: { type: 'F', check: 'read.text' },
  params: { type: 'Params<F>', check: '...read.params' },
  data: { type: 'Data', check: '...read.data' },
  span: { type: 'Span', check: '...read.span' },
  sweep: { type: 'Sweep<F>', check: '...read.sweep' },
  line: { type: 'Line', check: '...read.line' },
};

/** One of these that was stopped in the middle of a byte would go on to a wrong result. */
const CODERS = ['Compressor', 'Decompressor'];

type Checked = Argument & { type: string; optional: boolean; check?: string };

/** Pairs the signature's names with the function's kinds. */
function checked({ signature, kinds }: Call, args: Argument[]): Checked[] {
  const words = kinds.split(' ').filter((word) => word && word !== 'object');
  const isWeights = ({ name, option }: Argument): boolean => option && name === 'weights';
  const misfit = new Stop(`The binding "${signature}" does not fit its function, which takes: ${words.join(', ')}.`);
  const weighted = args.some(isWeights);
  if (args.length !== words.length + Number(weighted) || (weighted && !words.includes('data'))) throw misfit;

  return args.map((argument) => {
    if (isWeights(argument)) return { ...argument, type: 'Numbers', optional: true };
    const { name, option, fallback } = argument;
    const [, word = '', maybe, field = name] = words.shift()?.match(/^(\w+)(\?)?(?::(\w+))?$/) ?? [];
    const kind = KINDS[word];
    if (!kind || field !== name) throw misfit;
    const called = word === 'params' && !option ? 'params' : name;
    const check = `${kind.check}('${called}', ${name}${word === 'data' && weighted ? ', weights' : ''})`;
    return {
      ...argument,
      type: argument.type ?? kind.type,
      optional: Boolean(maybe || fallback),
      check: maybe ? `${name} === undefined ? ${name} : ${check}` : check,
    };
  });
}

const withDefault = (code: string, fallback: string | undefined): string => (fallback ? `${code} = ${fallback}` : code);

export const exportOf = ({ signature }: Call): string => signature.replace(/[<(].*/, '');

function method(call: Call): string {
  const { owner, name, generics, args, result: written } = readSignature(call.signature);
  const result = written ?? typeOf(call.result);
  if (!written && JSON.stringify(call.result).includes('"unknown"'))
    throw new Stop(`The binding "${call.signature}" returns a val, so its signature must give the result's type.`);
  const all = checked(call, args);
  const options = all.filter(({ option }) => option);

  const parameters = all
    .filter(({ option }) => !option)
    .map((each) =>
      withDefault(`${each.name}${each.optional && !each.fallback ? '?' : ''}: ${each.type}`, each.fallback),
    );
  const body: string[] = [];
  if (options.length > 0) {
    const fields = options.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type}`);
    const fallback = options.every(({ optional }) => optional) ? '{}' : undefined;
    parameters.push(withDefault(`options: { ${fields.join('; ')} }`, fallback));
    const names = options.map((each) => withDefault(each.name, each.fallback));
    body.push(
      `const { ${names.join(', ')} } = read.options('options', options, ${options.map((each) => `'${each.name}'`).join(', ')});`,
    );
  }

  const checks = [
    ...(owner ? [`live('${owner.replace(/\B[A-Z]/g, ' $&').toLowerCase()}', handle)`] : []),
    ...all.flatMap(({ check }) => check ?? []),
  ];
  const plain = `answer(core['${exportOf(call)}']([${checks.join(', ')}]))`;
  const answer = owner && CODERS.includes(owner) ? `allOrNothing(handle, () => ${plain})` : plain;
  const held = typeof call.result === 'object' && 'held' in call.result;
  body.push(`return ${held ? `as${result}(${answer}${result === 'Dataset' ? '' : ', core'})` : answer};`);

  const variables = [
    ...(all.some(({ type }) => type === 'F') ? ['F extends Family'] : []),
    ...(generics ? [generics] : []),
  ];
  const head = `${name}${variables.length > 0 ? `<${variables.join(', ')}>` : ''}(${parameters.join(', ')}): ${result}`;
  return `  /** ${call.about} */\n  ${head} {\n${body.map((line) => `    ${line}\n`).join('')}  },\n`;
}

/** The module that loads one core. Its types have only the calls and families that the core was found to have. */
export function labModule(core: string, calls: Call[], families: string[]): string {
  const ownerOf = (call: Call): string | undefined => readSignature(call.signature).owner;
  const methodsOf = (owner?: string): string =>
    calls
      .filter((call) => ownerOf(call) === owner)
      .map(method)
      .join('');
  const classes = [...new Set(calls.flatMap((call) => ownerOf(call) ?? []))].map(
    (name) => `const as${name} = (handle: Handle, core: Core<Export>) => ({
${methodsOf(name)}  /** Frees its memory. */
  dispose: (): void => dispose(handle),
});

export type ${name} = ReturnType<typeof as${name}>;

`,
  );
  const code = `type Export = ${union(calls.map(exportOf))};
type Family = ${union(families)};

${classes.join('')}const createLab = (core: Core<Export>) => ({
${methodsOf()}});

/** The core's functions. Every call is synchronous, and bad input throws a RangeError. */
export type Lab = ReturnType<typeof createLab>;

/** Starts the core. Every caller shares one instance. */
export const load: () => Promise<Lab> = loader(create, gzipped, createLab);
`;
  const objects = ['allOrNothing', 'asDataset', 'dispose', 'type Handle', 'live'].filter((name) =>
    new RegExp(`\\b${name.replace('type ', '')}[(,]`).test(code),
  );
  const imports = `import * as read from '../arguments.ts';
import { answer } from '../error.ts';
import { ${objects.join(', ')} } from '../objects.ts';
import { type Core, loader } from '../start.ts';
import create from './${core}.cjs';
import gzipped from './${core}.wasm';
`;
  return `${imports}${importsFor(imports + code)}\n${code}`;
}
