/** Lets the page draw and hear a press. A timer would be slowed to one a second in a tab that is not in front. */
export const breathe = (): Promise<unknown> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
