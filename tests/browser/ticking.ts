// Meets a goal whose moves tick things in the picture, each lot followed by a press of the main button.

export const ticksIn = (goal) => goal.moves.map(({ picked = [] }) => picked).filter(({ length }) => length > 0);

export async function tickThrough(figure, goal, way) {
  const work = (control) => (way === 'pointer' ? control.click() : control.press('Space'));
  for (const names of ticksIn(goal)) {
    for (const name of names) await work(figure.getByRole('checkbox', { name: new RegExp(`^\\D*${name}\\D`) }));
    await work(figure.locator('button.primary[aria-disabled="false"]'));
  }
}
