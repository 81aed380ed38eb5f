/** The library with its defaults, which are antialiasing and shadows on, and sound off. */
window.openBox = async () => {
  const { default: DiceBox } = await import('@3d-dice/dice-box-threejs');
  window.box = new DiceBox('#tray', { shadows: true });
  await window.box.initialize();
};
