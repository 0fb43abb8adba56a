// Runs in the page, so it uses nothing from outside itself.

/** Trains the same 784-128-10 network with this project and with TensorFlow.js, turn and turn about. */
export async function compareTraining({ epochs, batchSize, learningRate, decay }) {
  const { tf } = window;
  const lab = await (await import('/dist/index.js')).load();
  const [images, labels, testImages, testLabels] = await Promise.all(
    [0, 1, 2, 3].map(async (i) => new Uint8Array(await (await fetch(`/mnist/${i}`)).arrayBuffer())),
  );

  tf.wasm.setWasmPaths('/peers/@tensorflow/tfjs-backend-wasm/dist/');
  await tf.setBackend('wasm');
  if (tf.getBackend() !== 'wasm' || !(await tf.env().getAsync('WASM_HAS_SIMD_SUPPORT'))) {
    throw new Error('TensorFlow.js is not on its WASM SIMD back end');
  }
  const model = tf.sequential({
    layers: [
      tf.layers.dense({ inputShape: [784], units: 128, activation: 'relu', kernelInitializer: 'heNormal' }),
      tf.layers.dense({ units: 10, activation: 'softmax' }),
    ],
  });
  model.compile({ optimizer: tf.train.sgd(learningRate), loss: 'categoricalCrossentropy' });
  // The peer is handed ready tensors, off the clock. Our time includes copying and scaling the bytes.
  const tensorOf = (bytes) =>
    tf.tensor2d(
      Float32Array.from(bytes, (byte) => byte / 255),
      [bytes.length / 784, 784],
    );
  const [x, testX, y] = [
    tensorOf(images),
    tensorOf(testImages),
    tf.oneHot(tf.tensor1d(Int32Array.from(labels), 'int32'), 10).toFloat(),
  ];

  const net = lab.classifier({ hidden: 128, seed: 1 });
  const decayed = lab.classifier({ hidden: 128, seed: 1 });
  async function imagesPerSecond(train) {
    const start = performance.now();
    await train();
    return (1000 * labels.length) / (performance.now() - start);
  }
  const rows = [];
  for (let epoch = 1; epoch <= epochs; epoch++) {
    const ours = await imagesPerSecond(() => net.trainEpoch(images, labels, { batchSize, learningRate }));
    const withDecay = await imagesPerSecond(() =>
      decayed.trainEpoch(images, labels, { batchSize, learningRate, decay }),
    );
    const peer = await imagesPerSecond(() =>
      model.fit(x, y, { batchSize, epochs: 1, verbose: 0, yieldEvery: 'never' }),
    );
    const guesses = tf.tidy(() => model.predict(testX, { batchSize: 1000 }).argMax(1).dataSync());
    const peerAccuracy = guesses.filter((guess, i) => guess === testLabels[i]).length / testLabels.length;
    rows.push({ epoch, ours, withDecay, peer, accuracy: net.evaluate(testImages, testLabels).accuracy, peerAccuracy });
  }
  return rows;
}
