// These run in the page, so they use nothing from outside themselves.

/** Trains the same network on letters with this project and with two forms of it in TensorFlow.js, in turns. */
export async function compareLanguage({ text, rounds }) {
  const { tf } = window;
  const lab = await (await import('/dist/index.js')).load();
  tf.wasm.setWasmPaths('/peers/@tensorflow/tfjs-backend-wasm/dist/');
  if (!(await tf.setBackend('wasm'))) throw new Error('TensorFlow.js has no WASM back end');
  const [context, hidden, batchSize, examples] = [5, 256, 64, 6400];
  const corpus = lab.corpus(text);
  const letters = corpus.describe().faces.map(({ letter }) => letter);
  const faces = [...text.slice(0, examples + context)].map((letter) => letters.indexOf(letter));
  const inputs = context * letters.length;

  // The peer is handed ready tensors, off the clock.
  const rows = Array.from({ length: examples }, (_, at) =>
    faces.slice(at, at + context).map((face, place) => place * letters.length + face),
  );
  const indices = tf.tensor2d(rows, undefined, 'int32');
  const labels = tf.oneHot(tf.tensor1d(faces.slice(context), 'int32'), letters.length).toFloat();
  function peer(x, firstLayers) {
    const last = tf.layers.dense({ units: letters.length, activation: 'softmax' });
    const model = tf.sequential({ layers: [...firstLayers, last] });
    model.compile({ optimizer: tf.train.sgd(0.4), loss: 'categoricalCrossentropy' });
    return async () => {
      await model.fit(x, labels, { batchSize, epochs: 1, verbose: 0, yieldEvery: 'never' });
      return examples;
    };
  }
  // An embedding's gradient needs this kernel, which the WASM back end lacks. A plain loop is the fastest stand-in.
  tf.registerKernel({
    kernelName: 'UnsortedSegmentSum',
    backendName: 'wasm',
    kernelFunc({ inputs: { x, segmentIds }, attrs: { numSegments }, backend }) {
      const out = backend.makeOutput([numSegments, hidden], 'float32');
      const [sums, values, ids] = [out, x, segmentIds].map((each) => backend.typedArrayFromHeap(each));
      sums.fill(0);
      for (let row = 0; row < ids.length; row++) {
        for (let i = 0; i < hidden; i++) sums[ids[row] * hidden + i] += values[row * hidden + i];
      }
      return out;
    },
  });

  const net = corpus.network({ context, hidden });
  let trained = 0;
  const trainers = {
    // The rounds add up to one whole run.
    ours() {
      const before = trained;
      trained = net.train(Math.ceil(net.train(0).steps / rounds)).letters;
      return trained - before;
    },
    oneHot: peer(tf.oneHot(indices, inputs).toFloat().sum(1), [
      tf.layers.dense({ inputShape: [inputs], units: hidden, activation: 'relu' }),
    ]),
    embedding: peer(indices, [
      tf.layers.embedding({ inputDim: inputs, outputDim: hidden, inputLength: context }),
      tf.layers.globalAveragePooling1d({}),
      tf.layers.reLU(),
    ]),
  };
  const rates = [];
  for (let round = 0; round < rounds; round++) {
    const row = {};
    for (const [name, train] of Object.entries(trainers)) {
      const start = performance.now();
      row[name] = Math.round((1000 * (await train())) / (performance.now() - start));
    }
    rates.push(row);
  }
  return { rates, bits: net.evaluate('held-out').loss.bitsPerLetter };
}

/** Seconds to compress and to decompress 200 kB and 2 MB of prose that does not repeat. */
export async function measureCompression(text) {
  const lab = await (await import('/dist/index.js')).load();
  const counts = lab.corpus(text).counts();
  const pages = Array.from({ length: 20 }, (_, seed) => counts.sample('', { context: 2, count: 100_000, seed }));
  const prose = new TextEncoder().encode(pages.join(''));
  return [200_000, 2_000_000].map((size) => {
    const start = performance.now();
    const file = lab.compress(prose.subarray(0, size));
    const middle = performance.now();
    lab.decompress(file);
    return { size, compress: (middle - start) / 1000, decompress: (performance.now() - middle) / 1000 };
  });
}
